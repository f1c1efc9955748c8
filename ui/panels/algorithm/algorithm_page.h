#pragma once

#include "ui/document/network_marks.h"
#include "ui/document/panel.h"
#include "ui/panels/algorithm/block_study.h"

#include <QTimer>

namespace oddscope::ui {

/// A page that shows a part of the 2019 paper's algorithm at work on the present classifier.
class AlgorithmPage : public Panel {
    Q_OBJECT

public:
    /// It is refreshed for the model, for `interests`, and when the study stands elsewhere.
    AlgorithmPage(BlockStudy& study, const char* name, const QString& title, Changes interests = {});

signals:
    /// What the network beside the page should show.
    void marked(const oddscope::ui::NetworkMarks& marks);

protected:
    BlockStudy& study() const { return study_; }
    void setContent(QLayout* layout);

    /// The contents of `column` as a side column, which is no wider than the present type needs.
    QWidget* sideColumn(QLayout* column);
    void changeEvent(QEvent* event) override;

    /// Each of these gives null while its value is missing, and then sees to what the page says instead.
    std::shared_ptr<const BlockOrder> requireBlocks();
    BlockedPtr requireBlocked();
    template <typename Value, typename Work>
    std::shared_ptr<const Value> require(Derived<Value>& derived, Work work) {
        auto value = derived.request(std::move(work));
        if (!value) {
            waitFor(derived);
        }
        return value;
    }

    /// Whether the classifier has features to work on.
    bool requireFeatures();

private:
    void waitFor(Derivation& derivation);
    void sayWorking();

    BlockStudy& study_;
    EmptyState* state_ = nullptr;
    QWidget* side_ = nullptr;
    Derivation* awaited_ = nullptr;
    QTimer patience_;
    bool slow_ = false;
};

} // namespace oddscope::ui

#pragma once

#include "ui/document/panel.h"
#include "ui/jobs/job.h"

#include <vector>

class QHBoxLayout;
class QLabel;

namespace oddscope::ui {

class SpaceState;
struct SpaceEntry;

/// The space of the 2014 paper in five views. It needs no network; with one, it shows its entries as points.
class PaperPanel : public Panel {
    Q_OBJECT

public:
    explicit PaperPanel(Document& document, QWidget* parent = nullptr);

    void addBesideTabs(QWidget* widget);

protected:
    void refresh(Changes changes) override;

private:
    void findEntries();
    /// `whyNone` is for when there are none.
    void setEntries(std::vector<SpaceEntry> entries, const QString& whyNone = {});
    void followSelection();

    SpaceState* state_;
    QLabel* note_;
    QHBoxLayout* tabRow_;
    QString entriesNote_;
    Job job_;
};

} // namespace oddscope::ui

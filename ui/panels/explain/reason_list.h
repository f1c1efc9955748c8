#pragma once

#include "ui/panels/explain/reason_page.h"

#include <QListWidget>

namespace oddscope::ui {

/// Explanations as wrapped sentences, under their captions. Escape clears the selection.
class ReasonList : public QListWidget {
    Q_OBJECT

public:
    explicit ReasonList(QWidget* parent = nullptr);

    /// Keeps the scroll position where the new reasons begin with the old ones.
    void setReasons(std::vector<ListedReason> reasons);
    const std::vector<ListedReason>& reasons() const { return reasons_; }
    /// Null when there is no selection.
    const ListedReason* selectedReason() const;
    /// Selects the reason that has this highlight, or none, and emits nothing.
    void follow(const Highlight& highlight);
    /// What it says while it is empty.
    void setPlaceholder(const QString& text);
    const QString& placeholder() const { return placeholder_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<ListedReason> reasons_;
    QString placeholder_;
};

} // namespace oddscope::ui

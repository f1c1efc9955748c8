#pragma once

#include "ui/document/panel.h"
#include "ui/panels/sensitivity/study.h"

class QVBoxLayout;

namespace oddscope::ui {

/// A panel that shows the shared Study, or else why there is none.
class StudyView : public Panel {
    Q_OBJECT

public:
    StudyView(StudySource& source, const char* name, const QString& accessibleName, Changes interests);

protected:
    /// Called while there is a study. `renewed` says that it is another one than last time.
    virtual void showStudy(bool renewed, Changes changes) = 0;

    const StudyPtr& study() const { return study_; }
    /// Of the Document's selection.
    const EntrySensitivity* currentItem() const;
    bool upToDate() const { return source_.upToDate(); }
    /// Where the subclass puts its widgets.
    QVBoxLayout& column() const { return *column_; }
    EmptyState& emptyState() const { return *emptyState_; }

private:
    void refresh(Changes changes) final;

    StudySource& source_;
    StudyPtr study_;
    QVBoxLayout* column_;
    EmptyState* emptyState_;
};

} // namespace oddscope::ui

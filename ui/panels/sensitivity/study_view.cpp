#include "ui/panels/sensitivity/study_view.h"

#include "ui/common/empty_state.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QVBoxLayout>

namespace oddscope::ui {

StudyView::StudyView(StudySource& source, const char* name, const QString& accessibleName, Changes interests)
    : Panel(source.document(), interests), source_(source) {
    identify(this, name, accessibleName);
    auto* content = new QWidget;
    column_ = new QVBoxLayout(content);
    emptyState_ = fillWith(content);
    watch(source);
}

const EntrySensitivity* StudyView::currentItem() const {
    return study_->currentItem(document().pointing().selection());
}

void StudyView::refresh(Changes changes) {
    const StudyPtr before = std::exchange(study_, source_.ask());
    if (!study_) {
        emptyState_->showMessage(source_.problem().isEmpty() ? tr("Analysing…") : source_.problem());
    } else if (study_->analysis.entries.empty()) {
        emptyState_->showMessage(study_->withoutCertain
                                     ? tr("Every entry is 0 or 1, and those are left out.")
                                     : tr("No entry can move, since every variable has only one state."));
    } else {
        emptyState_->showContent();
        showStudy(study_ != before, changes);
    }
}

} // namespace oddscope::ui

#include "ui/shell/recovery_notice.h"

#include "ui/shell/project_opener.h"

#include <QPushButton>

namespace oddscope::ui {

RecoveryNotice::RecoveryNotice(Document& document, ProjectOpener& opener, QWidget* parent)
    : Banner(parent), opener_(opener), recovery_(document) {
    setObjectName("recoveryNotice");
    connect(&recovery_, &Recovery::failed, this, [this](const QString& text) { showNotice(Kind::Warning, text); });
    offerLeftWork();
}

void RecoveryNotice::offerLeftWork() {
    const std::optional<LeftWork> work = Recovery::findLeftWork();
    if (!work) {
        return;
    }
    showNotice(Kind::Warning, tr("Oddscope ended unexpectedly while “%1” had unsaved changes.").arg(work->title));
    const auto recover = [this, work] {
        show(); // until the work is really back
        opener_.recover(work->copy, work->original, [this, work] {
            hide();
            recovery_.adopt(*work);
            offerLeftWork();
        });
    };
    addButton(tr("Recover Them"), recover)->setObjectName("recoverWork");
    const auto discard = [this, work] {
        work->discard();
        offerLeftWork();
    };
    addButton(tr("Discard Them"), discard)->setObjectName("discardWork");
}

} // namespace oddscope::ui

#pragma once

#include "ui/common/banner.h"
#include "ui/shell/recovery.h"

namespace oddscope::ui {

class ProjectOpener;

/// Keeps the recovery copy, says when that fails, and offers the work that an earlier run has left behind.
class RecoveryNotice : public Banner {
    Q_OBJECT

public:
    RecoveryNotice(Document& document, ProjectOpener& opener, QWidget* parent);

private:
    void offerLeftWork();

    ProjectOpener& opener_;
    Recovery recovery_;
};

} // namespace oddscope::ui

#pragma once

#include "ui/workspaces/workspace.h"

namespace oddscope::ui {

class StudySource;

class SensitivityWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit SensitivityWorkspace(Document& document);

private:
    /// The views of all entries, one at a time.
    QWidget* makeOverview(StudySource& source);
};

} // namespace oddscope::ui

#pragma once

namespace oddscope::ui {

/// Names the application and gives it its icon, language and theme. Call it once there is a QApplication.
void setUpApplication();

/// The whole `oddscope` program; returns its exit status.
int runApplication(int argc, char** argv);

} // namespace oddscope::ui

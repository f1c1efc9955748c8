// Apart from the rest of the harness, so that a test of one panel does not link the whole application.

#include "tests/ui/support/harness.h"
#include "ui/shell/main_window.h"

#include <QSettings>

namespace oddscope::testing {

TestWindow::TestWindow() {
    QSettings().clear();
    window_ = std::make_unique<ui::MainWindow>(document_);
    showAndSettle(*window_, {1366, 768});
}

TestWindow::TestWindow(Project project) : TestWindow() {
    document_.replace(std::move(project));
    show("model");
}

TestWindow::~TestWindow() = default;

void TestWindow::open(const QString& path) {
    document_.navigation().open(path);
    settle();
}

void TestWindow::compile() {
    compileAndWait(document_);
    if (find("model")->isVisible()) {
        show("explain");
    }
}

void TestWindow::reveal(const QString& name) {
    static_cast<ui::MainWindow&>(window()).reveal(name);
}

void TestWindow::show(const QString& name) {
    reveal(name);
    settle();
}

} // namespace oddscope::testing

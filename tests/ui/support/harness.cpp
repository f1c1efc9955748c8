#include "tests/ui/support/harness.h"

#include "core/formats/files.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/document/compiler.h"
#include "ui/jobs/busy.h"
#include "ui/shell/preferences.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <stdexcept>

namespace oddscope::testing {
namespace {

QtMessageHandler usualHandler = nullptr;

/// The offscreen platform says so each time that it has no window to raise or resize, which drowns real warnings.
void dropPlatformNotes(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!text.startsWith("This plugin does not support")) {
        usualHandler(type, context, text);
    }
}

/// Made before main(), so that no test can reach the user's screen or settings by forgetting to ask.
const struct Isolation {
    Isolation() {
        if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        QCoreApplication::setOrganizationName("Oddscope");
        ui::keepSettingsIn(folder.path());
    }
    QTemporaryDir folder;
} isolation;

} // namespace

void settle() {
    if (!ui::waitUntilIdle()) {
        throw std::runtime_error("The application did not become idle.");
    }
}

Project makeProject(Network network, Classifier classifier) {
    return {std::move(network), std::move(classifier)};
}

Project exampleProject(const QString& name) {
    return loadProject(sourcePath("resources/examples/" + ui::toStd(name) + ".oddscope")).project;
}

void compileAndWait(ui::Document& document) {
    QString reason;
    const QObject listener;
    QObject::connect(&document.compiler(), &ui::Compiler::failed, &listener,
                     [&reason](const ui::JobFailure& failure) { reason = failure.text; });
    document.compile();
    settle();
    if (!document.compilation() || document.outOfDate()) {
        throw std::runtime_error("No diagram came of compiling. " + ui::toStd(reason));
    }
}

void showAndSettle(QWidget& widget, QSize size) {
    if (!usualHandler) { // the first time, and so after Qt Test has put its own handler in place
        usualHandler = qInstallMessageHandler(dropPlatformNotes);
        ui::applyTheme(ui::theme().dark, ui::theme().scale > 1);
    }
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    if (!QTest::qWaitForWindowExposed(&widget)) {
        throw std::runtime_error("The window did not appear.");
    }
    settle();
}

void saveScreenshot(QWidget& widget, const QString& name) {
    const QString folder = qEnvironmentVariable("ODDSCOPE_SCREENSHOTS");
    if (!folder.isEmpty() && !(QDir().mkpath(folder) && widget.grab().save(QDir(folder).filePath(name + ".png")))) {
        throw std::runtime_error("Cannot save a screenshot in " + ui::toStd(folder));
    }
}

void throwMissingChild(const QString& name) {
    throw std::runtime_error("There is nothing of that type named " + ui::toStd(name));
}

} // namespace oddscope::testing

#include "ui/shell/application.h"

#include "core/base/version.h"
#include "ui/document/document.h"
#include "ui/jobs/busy.h"
#include "ui/jobs/job.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdlib>
#include <iostream>
#include <optional>

namespace oddscope::ui {
namespace {

class Application {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::Application)
};

constexpr int badUsage = 2;
constexpr int millisecondsToStop = 400;

struct Options {
    QString file;
    QString workspace;
    QString screenshot;
    QString theme;
    QSize size;
    bool compile = false;
};

int complain(const QString& text) {
    std::cerr << "oddscope: " << text.toStdString() << '\n';
    return badUsage;
}

/// Returns an exit status where the program is to end at once. This needs no display.
std::optional<int> readOptions(int argc, char** argv, Options& options) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Shows why a Bayesian network classifier decides as it does.");
    parser.addPositionalArgument("file", "A project or a network to open, or a table to learn from.", "[FILE]");
    parser.addOptions({{{"h", "help"}, "Print this help."},
                       {"version", "Print the version."},
                       {"compile", "Compile the classifier once the file is open."},
                       {"workspace", "Show model, explain, verify, sensitivity, cases, algorithm or a panel.", "NAME"},
                       {"theme", "Use the light or the dark theme this time.", "NAME"},
                       {"size", "The size of the window, such as 1366x768.", "SIZE"},
                       {"screenshot", "Wait until all work is done, save a picture of the window and quit.", "FILE"}});
    // QApplication reads this one itself, later.
    QCommandLineOption platform("platform", {}, "NAME");
    platform.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(platform);
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(QCoreApplication::arguments())) {
        return complain(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? parser.helpText().toStdString()
                                           : "oddscope " + std::string(version()) + '\n');
        return 0;
    }
    const QStringList sides = parser.value("size").split('x');
    options = {parser.positionalArguments().value(0),
               parser.value("workspace"),
               parser.value("screenshot"),
               parser.value("theme"),
               QSize(sides.value(0).toInt(), sides.value(1).toInt()),
               parser.isSet("compile")};
    if (parser.positionalArguments().size() > 1) {
        return complain("Give one file at most.");
    }
    if (options.compile && options.file.isEmpty()) {
        return complain("--compile needs a file.");
    }
    if (parser.isSet("size") && options.size.isEmpty()) {
        return complain("--size takes a width and a height, such as 1366x768.");
    }
    if (parser.isSet("theme") && options.theme != "light" && options.theme != "dark") {
        return complain("--theme takes light or dark.");
    }
    return std::nullopt;
}

/// Holds the window, which is built anew for another language while the document stays.
class Session : public QObject {
public:
    Session() { buildWindow(); }

    /// Whatever goes wrong is shown in the window, and noted in problem().
    void start(const Options& options) {
        if (!options.size.isEmpty()) {
            window_->resize(options.size);
        }
        window_->show();
        if (options.screenshot.isEmpty()) {
            window_->prepareWorkspaces();
        }
        connect(window_.get(), &MainWindow::problemShown, this, [this](const QString& text) { problem_ = text; });
        const auto proceed = [this, options] {
            if (options.compile) {
                document_.compile();
            }
            if (!options.workspace.isEmpty() || options.compile) {
                window_->reveal(options.workspace.isEmpty() ? "explain" : options.workspace);
            }
        };
        if (options.file.isEmpty()) {
            proceed();
        } else {
            document_.navigation().open(options.file, proceed);
        }
    }

    MainWindow& window() { return *window_; }
    const QString& problem() const { return problem_; }

private:
    void buildWindow() {
        const std::unique_ptr<MainWindow> older = std::exchange(window_, std::make_unique<MainWindow>(document_));
        connect(window_.get(), &MainWindow::languageChanged, this, &Session::buildWindow, Qt::QueuedConnection);
        if (older) {
            window_->takeOverFrom(*older);
            window_->prepareWorkspaces();
        }
    }

    Document document_;
    std::unique_ptr<MainWindow> window_;
    QString problem_;
};

int takeScreenshot(const Session& session, QWidget& widget, const QString& path) {
    if (!waitUntilIdle(600'000)) {
        return complain(Application::tr("The window was still busy after ten minutes."));
    }
    if (!widget.grab().save(path)) {
        return complain(Application::tr("Cannot write a picture to %1.").arg(path));
    }
    return session.problem().isEmpty() ? 0 : complain(session.problem());
}

/// A table opens the dialog that learns from it. Starting then waits for that dialog, so the picture is of the dialog.
int startAndTakeScreenshot(Session& session, const Options& options) {
    std::optional<int> status;
    QTimer duringStart;
    duringStart.setSingleShot(true);
    duringStart.callOnTimeout([&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            status = takeScreenshot(session, *dialog, options.screenshot);
            dialog->close();
        }
    });
    duringStart.start(0);
    session.start(options);
    duringStart.stop();
    return status ? *status : takeScreenshot(session, session.window(), options.screenshot);
}

} // namespace

void setUpApplication() {
    QApplication::setOrganizationName("Oddscope");
    QApplication::setApplicationName("Oddscope");
    QApplication::setApplicationVersion(version());
    QApplication::setDesktopFileName("oddscope");
    QApplication::setWindowIcon(QIcon(":/icons/oddscope.svg"));
    setLanguage(chosenLanguage());
    setAppearance(chosenAppearance());
}

int runApplication(int argc, char** argv) {
    Options options;
    if (const auto status = readOptions(argc, argv, options)) {
        return *status;
    }
    // A picture must not depend on the user's settings, nor change them.
    std::optional<QTemporaryDir> scratch;
    if (!options.screenshot.isEmpty()) {
        keepSettingsIn(scratch.emplace().path());
    }
    const QApplication application(argc, argv);
    setUpApplication();
    if (!options.theme.isEmpty()) {
        applyAppearance({options.theme, false});
    }
    std::optional<Session> session(std::in_place);
    if (!scratch) {
        session->start(options);
    }
    const int status = scratch ? startAndTakeScreenshot(*session, options) : QApplication::exec();
    session.reset();
    // The window has waited for every file that it writes, so work that is slow to stop has nothing to lose.
    if (!stopAllJobs(millisecondsToStop)) {
        QSettings().sync();
        scratch.reset();
        std::_Exit(status);
    }
    return status;
}

} // namespace oddscope::ui

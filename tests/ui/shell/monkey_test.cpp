// Drives the real window at random. ODDSCOPE_MONKEY_SEED and ODDSCOPE_MONKEY_STEPS choose another or a longer run,
// and ODDSCOPE_MONKEY_LOG=1 prints each step. The seed fixes the choices, but not when background work ends.

#include "core/formats/files.h"
#include "tests/support/random_edits.h"
#include "tests/ui/shell/driving.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QTabWidget>
#include <QTimer>
#include <QUndoStack>

#include <iostream>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// One window, from opening to closing.
class Monkey {
public:
    explicit Monkey(Random& random) : random_(random) {
        // A dialog or a menu may run an event loop of its own, from which only a timer can get out. It is queued, since
        // a timer does not fire inside its own slot, and one dialog can lead to the next.
        QObject::connect(&dismissing_, &QTimer::timeout, &dismissing_, [this] { dismiss(); }, Qt::QueuedConnection);
        dismissing_.start(5);
        QObject::connect(&document_, &Document::changed, &dismissing_, [this](Changes changes) {
            if (changes.testFlag(Change::Replaced)) {
                opened_ = document_.project();
            }
        });
        if (random_.chance(0.5)) {
            static_cast<MainWindow&>(app_.window()).prepareWorkspaces();
        }
        openSomething();
        settle();
    }

    void step() {
        static const std::vector<std::pair<double, void (Monkey::*)()>> moves = {
            {30, &Monkey::useMouse},    {10, &Monkey::useKeys},      {8, &Monkey::useChoice},
            {12, &Monkey::useMenu},     {10, &Monkey::changePage},   {6, &Monkey::edit},
            {7, &Monkey::compile},      {4, &Monkey::undoOrRedo},    {2, &Monkey::openSomething},
            {6, &Monkey::checkAnswers}, {5, &Monkey::checkFindings}, {4, &Monkey::checkSaving}};
        std::vector<double> weights;
        for (const auto& move : moves) {
            weights.push_back(move.first);
        }
        answerNextFileDialog(random_.chance(0.5) ? toQt(folder_.path("out" + std::to_string(++files_))) : QString());
        (this->*moves[random_.weighted(weights)].second)();
        // Mostly the next step comes before the work of this one is done.
        QTest::qWait(random_.chance(0.2) ? 10 : 0);
    }

    void checkThatAllCanBeUndone() {
        document_.undoStack().setIndex(0);
        QVERIFY(*document_.project() == *opened_);
    }

private:
    static void log(const QString& what, const QObject* object = nullptr) {
        if (setting("ODDSCOPE_MONKEY_LOG", 0) != 0) {
            std::cerr << toStd(what) << ' ' << (object ? object->metaObject()->className() : "") << ' '
                      << (object ? toStd(object->objectName()) : "") << '\n';
        }
    }

    template <typename T>
    T pick(const QList<T>& choices) {
        return choices.isEmpty() ? T() : choices[random_.below(static_cast<int>(choices.size()))];
    }

    template <typename Widget>
    Widget* pickWidget() {
        QList<Widget*> widgets = app_.window().findChildren<Widget*>();
        widgets.removeIf([this](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
                   widget->window() != &app_.window() || widget->focusPolicy() == Qt::NoFocus;
        });
        return pick(widgets);
    }

    void dismiss() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            box->buttons().value(++dialogs_ % box->buttons().size())->click();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            // Accepting a real file dialog would write outside the scratch folder.
            dialog->done(!qobject_cast<QFileDialog*>(dialog) && ++dialogs_ % 2 == 0 ? QDialog::Accepted
                                                                                    : QDialog::Rejected);
        }
    }

    /// A question about unsaved changes waits without being busy, and its answer may replace the project.
    static void settleAndAnswer() {
        settle();
        while (QApplication::activeModalWidget()) {
            QTest::qWait(5);
            settle();
        }
    }

    void useMouse() {
        QPointer<QWidget> widget = pickWidget<QWidget>();
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget)) {
            widget = area->viewport();
        }
        if (!widget || widget->size().isEmpty()) {
            return;
        }
        log("mouse", widget->objectName().startsWith("qt_") ? widget->parent() : widget.data());
        const auto somewhere = [&] { return QPoint(random_.below(widget->width()), random_.below(widget->height())); };
        const QPoint from = somewhere();
        const QPoint to = random_.chance(0.3) ? somewhere() : from;
        QList<std::pair<QEvent::Type, QPoint>> events = {{QEvent::MouseButtonPress, from}};
        if (to != from) {
            events.append({{QEvent::MouseMove, (from + to) / 2}, {QEvent::MouseMove, to}});
        } else if (random_.chance(0.2)) {
            events.append({{QEvent::MouseButtonRelease, to}, {QEvent::MouseButtonDblClick, to}});
        }
        events.append({QEvent::MouseButtonRelease, to});
        for (const auto& [type, place] : events) {
            if (widget) {
                QMouseEvent event(type, place, widget->mapToGlobal(place),
                                  type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                                  type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
                QApplication::sendEvent(widget, &event);
            }
            if (random_.chance(0.03)) {
                undoOrRedo(); // as with Ctrl+Z in mid-drag
            }
            QCoreApplication::processEvents();
        }
    }

    void useKeys() {
        static const QList<Qt::Key> keys = {Qt::Key_Up,  Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Space,
                                            Qt::Key_End, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Escape, Qt::Key_F2,
                                            Qt::Key_0,   Qt::Key_Period, Qt::Key_7,      Qt::Key_A,      Qt::Key_Less};
        if (auto* widget = pickWidget<QWidget>()) {
            log("keys", widget);
            widget->setFocus();
        }
        for (int count = random_.below(5); count >= 0; --count) {
            QTest::keyClick(app_.window().windowHandle(), pick(keys));
        }
    }

    void useChoice() {
        if (QPointer<QComboBox> box = pickWidget<QComboBox>(); box && box->count() > 0) {
            log("choice", box);
            const int index = random_.below(box->count());
            box->setCurrentIndex(index);
            if (box) {
                emit box->activated(index);
            }
        }
    }

    void useMenu() {
        QList<QAction*> actions;
        for (const QMenu* menu : app_.window().findChild<QMenuBar*>()->findChildren<QMenu*>()) {
            actions.append(menu->actions());
        }
        actions.removeIf([](const QAction* action) {
            return action->isSeparator() || action->menu() || !action->isEnabled() || action->objectName() == "quit" ||
                   action->objectName() == "fullScreen" || action->objectName().startsWith("language_");
        });
        QAction* action = pick(actions);
        log("menu " + action->text());
        action->trigger();
    }

    void changePage() {
        const auto name = pick<QString>({"model", "explain", "explain", "verify", "sensitivity", "cases", "algorithm"});
        log("show " + name);
        app_.reveal(name);
        for (QTabWidget* tabs : app_.find(name)->findChildren<QTabWidget*>()) {
            tabs->setCurrentIndex(random_.below(tabs->count()));
        }
    }

    void edit() {
        log("edit");
        document_.edit("Monkey", [this](Project& project) { editAtRandom(project, random_); });
    }

    void compile() {
        log("compile");
        document_.compile();
        if (random_.chance(0.2)) {
            app_.find<QAction>("cancel")->trigger();
        } else if (random_.chance(0.2)) {
            edit();
        }
    }

    void undoOrRedo() {
        log("undo or redo");
        app_.find<QAction>(random_.chance(0.7) ? "undo" : "redo")->trigger();
    }

    void openSomething() {
        QString path = pick(QDir(":/examples").entryInfoList()).filePath();
        if (random_.chance(0.3)) {
            const RandomCase drawn = randomCase(random_.next());
            path = toQt(folder_.write("case" + std::to_string(++files_) + ".oddscope",
                                      projectText(makeProject(drawn.network, drawn.classifier))));
        }
        log("open " + path);
        document_.navigation().open(path, [this] { document_.compile(); });
    }

    /// The diagram and inference share no code, so they agree only if each has kept up with every change.
    void checkAnswers() {
        log("check");
        settleAndAnswer();
        QCOMPARE(std::ssize(document_.subject().evidence()), document_.network().size());
        QCOMPARE(document_.subject().classification() != nullptr,
                 document_.subject().classificationProblem().isEmpty());
        if (const CompilationPtr compilation = document_.compilation();
            compilation && !document_.outOfDate() && document_.subject().instanceIsWhole()) {
            QCOMPARE(compilation->diagram->evaluate(document_.subject().instance()),
                     document_.subject().classification()->decision);
        }
    }

    /// None of these actions is about the instance. Only while there is no finding may an example come or go.
    void checkFindings() {
        log("check findings");
        settleAndAnswer();
        const Evidence findings = document_.subject().findings();
        const Evidence shown = document_.subject().evidence();
        document_.compile();
        changePage();
        setThreshold(document_, random_.below(100) / 100.0);
        settle();
        QCOMPARE(document_.subject().findings(), findings);
        if (findings != Evidence(findings.size(), unobserved)) {
            QCOMPARE(document_.subject().evidence(), shown);
        }
        QCOMPARE(app_.find("exampleStatus")->isVisible(), document_.subject().evidence() != findings);
    }

    void checkSaving() {
        log("check saving");
        settleAndAnswer();
        if (document_.network().size() == 0) {
            return;
        }
        document_.navigation().show(View::Model);
        const int variable = random_.below(document_.network().size());
        document_.pointing().selectVariables({variable});
        settle();
        auto* label = app_.find<QLineEdit>("variableLabel");
        app_.window().activateWindow();
        label->setFocus();
        settle();
        const bool typing = label->hasFocus();
        if (typing) {
            QTest::keyClicks(label, "x");
        }
        const QString typed = label->text().trimmed();
        const std::string path = folder_.path("saved" + std::to_string(++files_) + ".oddscope");
        answerNextFileDialog(toQt(path));
        trigger(app_, "saveAs");

        Project saved = loadProject(path).project;
        QVERIFY(!typing || toQt(saved.network[variable].label) == typed);
        WorkInHand inHand = std::exchange(saved.inHand, {});
        QCOMPARE(projectText(saved), projectText(*document_.project()));
        QCOMPARE(toEvidence(saved.network, inHand.findings), document_.subject().findings());
        inHand.findings.insert(inHand.findings.end(), inHand.example.begin(), inHand.example.end());
        QCOMPARE(toEvidence(saved.network, inHand.findings), document_.subject().evidence());
    }

    Random& random_;
    ScratchFolder folder_;
    TestWindow app_;
    Document& document_ = app_.document();
    ProjectPtr opened_ = document_.project();
    QTimer dismissing_;
    int files_ = 0;
    int dialogs_ = 0;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public slots:
    void ignoreLink(const QUrl& /*link*/) {}

private slots:
    void nothingBreaks() {
        for (const char* scheme : {"http", "https", "file"}) {
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        }
        constexpr int stepsPerWindow = 150;
        Random random(setting("ODDSCOPE_MONKEY_SEED", 1));
        for (int left = setting("ODDSCOPE_MONKEY_STEPS", 450); left > 0 && !QTest::currentTestFailed();) {
            setAppearance({});
            Monkey monkey(random);
            for (int step = 0; step < stepsPerWindow && left > 0 && !QTest::currentTestFailed(); ++step, --left) {
                monkey.step();
            }
            monkey.checkThatAllCanBeUndone();
        }
    }

    void cleanupTestCase() {
        for (const char* scheme : {"http", "https", "file"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"

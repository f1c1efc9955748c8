// Walks every page of the window as somebody does who uses no mouse, or cannot see the screen.

#include "core/formats/files.h"
#include "tests/ui/shell/driving.h"
#include "tests/ui/support/keyboard.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/jobs/busy.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollBar>
#include <QShortcut>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

QString describe(const QWidget& widget) {
    return QStringLiteral("%1 '%2' in %3")
        .arg(widget.metaObject()->className(), widget.objectName() + widget.property("text").toString(),
             helpTopic(&widget));
}

/// Qt's own parts of a control, which its keys reach.
bool isPart(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    return widget.focusProxy() || qobject_cast<const QScrollBar*>(&widget) ||
           qobject_cast<const QHeaderView*>(&widget) || qobject_cast<const QTabBar*>(parent) ||
           qobject_cast<const QLineEdit*>(parent) || widget.inherits("QTableCornerButton") ||
           widget.inherits("QToolBarExtension");
}

bool isControl(const QWidget& widget) {
    const bool acts = widget.focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(&widget) ||
                      qobject_cast<const QAbstractSlider*>(&widget) || qobject_cast<const QAbstractItemView*>(&widget);
    // A label takes a click only so that its text can be selected.
    return acts && widget.isVisible() && widget.isEnabled() && !isPart(widget) && !qobject_cast<const QLabel*>(&widget);
}

/// Tab stops at one button of an exclusive group, and the arrow keys reach the others.
bool isBesideAStop(const QWidget& widget, const QWidgetList& stops) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button && (button->autoExclusive() || button->group()) && std::ranges::any_of(stops, [&](QWidget* stop) {
               const auto* other = qobject_cast<const QAbstractButton*>(stop);
               return other && other->group() == button->group() && other->parent() == button->parent();
           });
}

QString spokenName(QWidget& widget) {
    // On Linux, Qt gives a combo box's present choice as its name.
    return qobject_cast<QComboBox*>(&widget) ? widget.accessibleName()
                                             : QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

/// A button of a tool bar needs no tab stop when a menu or a shortcut does the same.
bool hasOtherKeys(const QWidget& widget) {
    const auto* button = qobject_cast<const QToolButton*>(&widget);
    const QAction* action = button ? button->defaultAction() : nullptr;
    return action && (!action->shortcut().isEmpty() ||
                      std::ranges::any_of(action->associatedObjects(),
                                          [](QObject* user) { return qobject_cast<QMenu*>(user) != nullptr; }));
}

/// Presses `key` until the focus comes round. Empty if it never does.
QWidgetList tabStops(QWidget& window, Qt::Key key) {
    constexpr int mostPresses = 1000; // a table takes one for each entry
    window.activateWindow();
    const auto isActive = [&window] { return QApplication::activeWindow() == &window; };
    QWidgetList stops;
    for (int presses = 0; presses < mostPresses && QTest::qWaitFor(isActive); ++presses) {
        QTest::keyClick(window.windowHandle(), key);
        QWidget* stop = QApplication::focusWidget();
        if (stops.size() > 1 && stop == stops.first()) {
            return stops;
        }
        if (!stops.contains(stop)) {
            stops.append(stop);
        }
    }
    return {};
}

QStringList faultsOfControls(QWidget& window) {
    const QWidgetList forward = tabStops(window, Qt::Key_Tab);
    const QWidgetList backward = forward.isEmpty() ? forward : tabStops(window, Qt::Key_Backtab);
    if (backward.isEmpty()) {
        return {"Tab is trapped in " + describe(*window.focusWidget())};
    }
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->window() != &window || !isControl(*widget)) {
            continue;
        }
        const auto reaches = [widget](const QWidgetList& stops) {
            return stops.contains(widget) || isBesideAStop(*widget, stops) || hasOtherKeys(*widget);
        };
        if (!reaches(forward) || !reaches(backward)) {
            faults.append((reaches(forward) ? "Shift+Tab" : "Tab") + (" does not reach " + describe(*widget)));
        }
        if (std::ranges::none_of(spokenName(*widget), [](QChar letter) { return letter.isLetterOrNumber(); })) {
            faults.append("No accessible name for " + describe(*widget));
        }
    }
    return faults;
}

/// Calls `visit` with each page of each tab widget under `part` in front.
void forEachPage(QWidget& part, const std::function<void()>& visit) {
    visit();
    QWidgetList done;
    for (QTabWidget* tabs : part.findChildren<QTabWidget*>()) {
        if (!tabs->isVisible() ||
            std::ranges::any_of(done, [&](QWidget* outer) { return outer->isAncestorOf(tabs); })) {
            continue;
        }
        for (int tab = tabs->count() - 1; tab >= 0; --tab) {
            tabs->setCurrentIndex(tab);
            settle();
            forEachPage(*tabs->currentWidget(), visit);
        }
        done.append(tabs);
    }
}

QStringList faultsOfEveryPage(TestWindow& app) {
    QStringList faults;
    for (const char* name : workspaces) {
        app.show(name);
        forEachPage(app.window(), [&] { faults.append(faultsOfControls(app.window())); });
    }
    faults.removeDuplicates();
    return faults;
}

/// Each key must lead to one thing.
QStringList clashes(const QList<std::pair<QKeySequence, QString>>& bindings) {
    QStringList faults;
    QHash<QKeySequence, QString> taken;
    for (const auto& [keys, what] : bindings) {
        if (!keys.isEmpty() && taken.contains(keys)) {
            faults.append(QStringLiteral("%1 is both '%2' and '%3'").arg(keys.toString(), taken[keys], what));
        }
        taken.insert(keys, what);
    }
    return faults;
}

QStringList faultsOfKeys(const QMainWindow& window) {
    QList<std::pair<QKeySequence, QString>> everywhere;
    QStringList faults;
    for (const QWidget* menu : QWidgetList{window.menuBar()} + window.menuBar()->findChildren<QWidget*>()) {
        QList<std::pair<QKeySequence, QString>> inMenu;
        for (const QAction* action : menu->actions()) {
            (menu == window.menuBar() ? everywhere : inMenu)
                .append({QKeySequence::mnemonic(action->text()), action->text()});
            for (const QKeySequence& keys : action->shortcuts()) {
                if (action->shortcutContext() == Qt::WindowShortcut) {
                    everywhere.append({keys, action->text()});
                }
            }
        }
        faults.append(clashes(inMenu));
    }
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible()) {
            everywhere.append({button->shortcut(), button->text()});
        }
    }
    return faults + clashes(everywhere);
}

QString writeCases(const ScratchFolder& folder) {
    std::string table = "Sky,Wind,Play\n";
    for (int round = 0; round < 10; ++round) {
        table += "clear,calm,yes\nclear,strong,yes\nrain,calm,no\nrain,strong,no\nclear,strong,no\n";
    }
    return toQt(folder.write("weather.csv", table));
}

/// Audits and accepts the dialog that `open` runs.
QStringList faultsOfDialog(const std::function<void()>& open) {
    QStringList faults = {"No dialog opened"};
    QTimer watching;
    QObject::connect(&watching, &QTimer::timeout, &watching, [&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && !Busy::any()) {
            watching.stop();
            faults = faultsOfControls(*dialog);
            dialog->accept();
        }
    });
    watching.start(50);
    open();
    return faults;
}

} // namespace

#define VERIFY_NONE(found)                                                                                             \
    if (const QStringList shown = (found); !shown.isEmpty())                                                           \
    QFAIL(qPrintable('\n' + shown.join('\n')))

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void theAuditFindsWhatIsWrong() {
        QWidget window;
        named(new QLineEdit(&window), "good", "Good");
        named(new QLineEdit(&window), "mouseOnly", "Mouse only")->setFocusPolicy(Qt::ClickFocus);
        (new QLineEdit(&window))->setObjectName("nameless");
        showAndSettle(window);
        QCOMPARE(faultsOfControls(window), (QStringList{"Tab does not reach QLineEdit 'mouseOnly' in ",
                                                        "No accessible name for QLineEdit 'nameless' in "}));
    }

    void theEmptyWindow() {
        TestWindow app;
        VERIFY_NONE(faultsOfControls(app.window()));
        VERIFY_NONE(faultsOfEveryPage(app));
    }

    void everyPageOfACompiledClassifier() {
        TestWindow app(exampleProject("loan"));
        app.compile();
        app.document().pointing().selectEntry({app.document().classifier().features[0], 0, 0});
        trigger(app, "takeLesson");
        VERIFY_NONE(faultsOfEveryPage(app));
    }

    void theDialogsAndATableOfCases() {
        const ScratchFolder folder;
        TestWindow app;
        VERIFY_NONE(faultsOfDialog([&] { app.open(writeCases(folder)); }));
        app.compile();
        QVERIFY(app.find("cases")->isVisible());
        VERIFY_NONE(faultsOfControls(app.window()));
        answerNextFileDialog(writeCases(folder));
        VERIFY_NONE(faultsOfDialog([&] { trigger(app, "fit"); }));
        VERIFY_NONE(faultsOfDialog([&] { click(app, "thresholdByCosts"); }));
        answerNextFileDialog({});
        VERIFY_NONE(faultsOfDialog([&] { trigger(app, "exportReport"); }));

        TestWindow other;
        VERIFY_NONE(faultsOfDialog([&] { trigger(other, "new"); }));
        trigger(other, "manual");
        VERIFY_NONE(faultsOfControls(*other.find("manualPage")->window()));
    }

    void noKeyHasTwoMeaningsInAnyLanguage() {
        QStringList faults;
        for (const QString& language : availableLanguages()) {
            setLanguage(language);
            TestWindow app(exampleProject("loan"));
            app.compile();
            for (const char* name : workspaces) {
                app.show(name);
                faults.append(faultsOfKeys(static_cast<MainWindow&>(app.window())));
            }
        }
        setLanguage("en");
        faults.removeDuplicates();
        VERIFY_NONE(faults);
    }

    void f6GoesRoundThePanels() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        showAndSettle(app.window(), {1920, 1080}); // with room for the network too
        focusOn(app.window(), *app.find("compileButton"));
        for (const char* panel : {"instance", "explanations", "diagram", "networkView", "toolBar"}) {
            press(Qt::Key_F6);
            QVERIFY2(app.find(panel)->isAncestorOf(QApplication::focusWidget()), panel);
        }
        press(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(app.find("networkView")->isAncestorOf(QApplication::focusWidget()));
    }

    void keysResizeThePanelThatHasTheFocus() {
        TestWindow app(exampleProject("box-office"));
        const QWidget* dock = app.find("classifierDock");
        const int width = dock->width();
        focusOn(app.window(), *app.find("featureSearch"));
        press(Qt::Key_Right, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(dock->width(), width + 40);

        app.compile();
        showAndSettle(app.window(), {1920, 1080}); // with room for the network too
        QWidget* network = child(*app.find("explain"), "networkView");
        const QSize size = network->size();
        focusOn(app.window(), *child(*network, "networkViewCanvas"));
        press(Qt::Key_Right, Qt::AltModifier | Qt::ShiftModifier);
        press(Qt::Key_Up, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(network->size(), size + QSize(40, -40));
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"

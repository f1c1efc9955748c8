#include "tests/ui/shell/driving.h"
#include "ui/common/banner.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/panels/canvas/edit_canvas.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSlider>
#include <QSplitter>
#include <QTextBrowser>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

void choose(TestWindow& app, const QString& name, int index) {
    auto* box = app.find<QComboBox>(name);
    box->setCurrentIndex(index);
    emit box->activated(index);
    settle();
}

void startSlowCompile(TestWindow& app) {
    click(app, "compileButton");
    QTest::qWait(30);
    QVERIFY(app.document().compiling());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyViewCanBeBroughtUp() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        const ScratchFolder folder;
        app.document().subject().table.set({toQt(folder.write("films.csv", "Famous,Success\nyes,hit\nno,flop\n"))});
        for (int index = 0; const ViewName& name : viewNames()) {
            QCOMPARE(static_cast<int>(name.view), index++);
            app.document().navigation().show(name.view);
            settle();
            // Several workspaces have a diagram.
            const QList<QWidget*> namesakes = app.window().findChildren<QWidget*>(name.objectName);
            QVERIFY2(std::ranges::any_of(namesakes, &QWidget::isVisible), name.objectName);
        }
    }

    void anExampleIsTwoClicksFromItsDiagram() {
        TestWindow app;
        saveScreenshot(app.window(), "start");
        click(app, "box-office");
        settle();
        QVERIFY(app.find("model")->isVisible());
        click(app, "compileButton");
        settle();
        QVERIFY(app.find("explain")->isVisible());
        QCOMPARE(app.document().compilation()->nodes, 7U);
        QVERIFY(app.find<QLabel>("compileSummary")->text().contains("7 node"));
        QVERIFY(app.document().undoStack().isClean());
    }

    void theNetworkHasTheRoomUntilAVariableIsSelected() {
        TestWindow app;
        click(app, "box-office");
        settle();
        const auto roomBelowTheNetwork = [&] {
            return app.find("model")->height() - app.find("networkEditor")->height();
        };
        QVERIFY(roomBelowTheNetwork() < 50);
        app.document().pointing().selectVariables({0});
        QTRY_VERIFY(roomBelowTheNetwork() > 150);
        app.open(":/examples/loan.oddscope");
        QTRY_VERIFY(roomBelowTheNetwork() < 50);
    }

    void aDoubleClickRenamesWhileTheVariablesEditorOpens() {
        TestWindow app(exampleProject("box-office"));
        app.show("model");
        auto* canvas = app.find<EditCanvas>("networkCanvas");
        const int height = canvas->height();
        const QRectF node = canvas->view().mapRect(canvas->scene().nodes[0].box);
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           canvas->mapTo(&app.window(), QPointF(node.center().x(), node.top() + 8).toPoint()));
        QTRY_VERIFY(canvas->height() < height - 100);
        QVERIFY(app.find("titleEdit")->isVisible());
        QCOMPARE(canvas->view().mapRect(canvas->scene().nodes[0].box), node);
    }

    void theButtonsOfModelAndTheDiagramHaveWords() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        app.show("model");
        for (const char* part : {"model", "diagram", "notices"}) {
            const QList<QToolButton*> buttons = app.find(part)->findChildren<QToolButton*>();
            QVERIFY(!buttons.isEmpty());
            for (const QToolButton* button : buttons) {
                const bool qtsOwn = button->objectName().startsWith("qt_") || button->parent()->inherits("QLineEdit");
                QVERIFY2(qtsOwn || std::ranges::any_of(button->text(), [](QChar sign) { return sign.isLetter(); }),
                         qPrintable(button->objectName()));
            }
        }
    }

    void aLongCompileCanBeCancelled() {
        TestWindow app(slowProject());
        startSlowCompile(app);
        QVERIFY(app.find("compileProgress")->isVisible());
        QCOMPARE(app.find<QAbstractButton>("compileButton")->text(), "Cancel");
        click(app, "compileButton");
        QVERIFY(!app.document().compiling());
        settle();
        QVERIFY(!app.document().lastCompilation());
        QVERIFY(!app.find("compileProgress")->isVisible());
        QCOMPARE(app.find<Banner>("notices")->text(), "");
    }

    void anotherFileCanBeOpenedInMidCompile() {
        TestWindow app(slowProject());
        startSlowCompile(app);
        app.open(":/examples/box-office.oddscope");
        QVERIFY(*app.document().project() == exampleProject("box-office"));
        QVERIFY(!app.document().compiling() && !app.document().lastCompilation());
    }

    void theWindowCanBeClosedInMidCompile() {
        {
            TestWindow app(slowProject());
            startSlowCompile(app);
            QVERIFY(app.window().close());
        }
        settle();
    }

    void adviceAtALimitIsOneClick() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        const int dropped = app.document().classifier().features[2];
        emit app.document().compiler().failed({"Too large.", "Drop one.", {dropped}, true});
        QCOMPARE(app.find<Banner>("notices")->text(), "Too large.\nDrop one.");
        settle();
        click(app, "dropFeatures");
        settle();
        QCOMPARE(std::ranges::count(app.document().classifier().features, dropped), 0);
        QCOMPARE(app.document().compilation()->diagram->featureCount(), 3);
        QCOMPARE(app.find<Banner>("notices")->text(), "");
    }

    void aHopelessCompileGivesAFocusAndThenAdvice() {
        const RandomCase family = naiveFamily(90);
        TestWindow app(makeProject(family.network, family.classifier));
        click(app, "compileButton");
        settle();
        QVERIFY(app.document().compiler().outOfReach() && app.find<Banner>("notices")->text().isEmpty());
        app.document().compiler().compileWhole();
        settle();
        QVERIFY(app.find<Banner>("notices")->text().contains("a focus"));
        QVERIFY(!app.document().lastCompilation() && app.find("dropFeatures")->isVisible());
        saveScreenshot(app.window(), "limit");
    }

    void anOutOfDateDiagramIsMarked() {
        TestWindow app(exampleProject("box-office"));
        app.document().compiler().setLiveLimit(0);
        app.compile();
        setThreshold(app.document(), 0.9);
        settle();
        QVERIFY(app.find<Banner>("stateNotice")->text().startsWith("Out of date"));
        click(app, "recompile");
        settle();
        QVERIFY(!app.document().outOfDate() && app.find("stateNotice")->isHidden());
    }

    void theSliderMovesTheDiagram() {
        TestWindow app(exampleProject("box-office"));
        app.document().compiler().setLiveLimit(100);
        app.compile();
        const Count hits = app.document().compilation()->outcomes.decisions[1];
        auto* slider = app.find<QSlider>("toolBarThreshold");
        QVERIFY(slider->isVisible());
        slider->setSliderDown(true);
        for (int step = slider->value(); step >= 0; step -= 5) {
            slider->setSliderPosition(step);
            QTest::qWait(1);
        }
        slider->setSliderPosition(0);
        slider->setSliderDown(false);
        settle();
        QCOMPARE(app.document().undoStack().count(), 1);
        QVERIFY(app.document().compilation()->outcomes.decisions[1] == 16);
        QCOMPARE(app.find<QLabel>("changedInstances")->text(), localCount(16 - hits) + " instances changed class");
    }

    void classesAndFeaturesAreChosenInThePanel() {
        const Network network = sketchNetwork("C->Apple; C->Avocado; C->Bean; D[3]->Bean; D->Corn");
        const auto variable = [&](const char* name) { return network.find(name).value(); };
        TestWindow app(makeProject(network, {}));
        choose(app, "class1", variable("D"));
        const Document& document = app.document();
        QCOMPARE(document.classifier().rule, Rule::MostProbable);
        QCOMPARE(std::ranges::count(document.classifier().features, variable("Corn")), 1);
        QCOMPARE(app.document().undoStack().count(), 1);
        QVERIFY(!app.find("threshold")->isVisible());

        choose(app, "rule", 0);
        choose(app, "positiveState", 2);
        QCOMPARE(document.decisionNames(), (QStringList{"not s2", "s2"}));
        QVERIFY(app.find("threshold")->isVisible());

        trigger(app, "removeListed");
        QTest::keyClicks(app.find<QLineEdit>("featureSearch"), "AV");
        trigger(app, "addListed");
        QCOMPARE(document.classifier().features, std::vector{variable("Avocado")});

        click(app, "addClass");
        choose(app, "class2", variable("C"));
        QCOMPARE(document.decisionNames().size(), 6);
        QCOMPARE(document.classifier().features, std::vector{variable("Avocado")});
        click(app, "removeClass");
        QCOMPARE(document.classifier().classes, std::vector{variable("D")});
    }

    void aFeatureMovesInTheOrder() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        app.show("featureOrder");
        std::vector<int> order = app.document().compilation()->variableOrder();
        app.find<QListWidget>("orderList")->setCurrentRow(0);
        click(app, "moveDown");
        settle();
        std::swap(order[0], order[1]);
        QCOMPARE(app.document().compilation()->variableOrder(), order);
        QCOMPARE(app.find<QListWidget>("orderList")->currentRow(), 1);
        QVERIFY(app.find<QLabel>("orderSize")->text().contains("from 7 before"));
    }

    void theLayoutIsRememberedAndReset() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        auto* splitter = app.find("explain")->findChild<QSplitter*>();
        const QList<int> usual = splitter->sizes();
        QList<int> moved = usual;
        moved[0] += 40;
        moved[1] -= 40;
        splitter->setSizes(moved);
        QVERIFY(splitter->sizes() != usual);
        QVERIFY(app.window().close());

        MainWindow next(app.document());
        showAndSettle(next, app.window().size());
        app.document().navigation().show(View::Explain);
        settle();
        const auto* remembered = child<QSplitter>(next, splitter->objectName());
        QCOMPARE(remembered->sizes(), splitter->sizes());
        child<QAction>(next, "resetLayout")->trigger();
        settle();
        QCOMPARE(remembered->sizes(), usual);
    }

    void aResetKeepsTheArrangementForANarrowWindow() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        showAndSettle(app.window(), {1000, 700});
        trigger(app, "resetLayout");
        QCOMPARE(app.find<QSplitter>("explainAnswers")->orientation(), Qt::Vertical);
    }

    void everyWorkspaceFitsASmallScreen() {
        TestWindow app(exampleProject("box-office"));
        app.compile();
        for (const char* name : workspaces) {
            app.show(name);
            // This much is left beside one side panel.
            const QSize least = app.find(name)->minimumSizeHint();
            QVERIFY2(least.width() <= 1050 && least.height() <= 620, name);
        }
    }

    void helpOpensAtThePanelAndEveryTopicHasAPage() {
        TestWindow app(exampleProject("box-office"));
        for (const char* name : workspaces) {
            app.show(name);
        }
        for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
            const QString page = helpTopic(widget).section('#', 0, 0);
            QVERIFY2(page.isEmpty() || QFile::exists(":/docs/manual/" + page + ".md"), qPrintable(page));
        }
        app.show("model");
        app.find("featureSearch")->setFocus();
        QTest::keyClick(&app.window(), Qt::Key_F1);
        QVERIFY(app.find<QTextBrowser>("manualPage")->toPlainText().startsWith("Set up the classifier"));
        QCOMPARE(app.find<QListWidget>("manualContents")->currentItem()->text(), "Set up the classifier");
        saveScreenshot(*app.find<QTextBrowser>("manualPage")->window(), "manual");
    }

    void helpOpensFromADialog() {
        TestWindow app;
        QString page;
        QTimer::singleShot(0, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (QTest::qWaitFor([dialog] { return QApplication::activeWindow() == dialog; })) {
                QTest::keyClick(dialog->windowHandle(), Qt::Key_F1);
            }
            if (const auto* browser = dialog->findChild<QTextBrowser*>("manualPage")) {
                page = browser->source().fileName();
            }
            dialog->close();
        });
        trigger(app, "new");
        QCOMPARE(page, "model.md");
    }

    void aChangeOfLanguageKeepsTheWork() {
        TestWindow app(exampleProject("box-office"));
        setThreshold(app.document(), 0.7);
        app.compile();
        auto& older = static_cast<MainWindow&>(app.window());
        const QSignalSpy changes(&older, &MainWindow::languageChanged);
        trigger(app, "language_en");
        QCOMPARE(changes.size(), 1);
        MainWindow next(app.document());
        next.takeOverFrom(older);
        settle();
        QVERIFY(child(next, "explain")->isVisible() && next.isWindowModified());
        QVERIFY(child<QLabel>(next, "compileSummary")->text().startsWith("4 features"));
    }

    void compileStaysInSightInGermanOnAProjector() {
        TestWindow app(exampleProject("loan"));
        const auto restore = qScopeGuard([] {
            setLanguage("en");
            applyTheme(false, false);
        });
        setLanguage("de");
        applyTheme(false, true);
        MainWindow window(app.document());
        window.reveal("explain");
        showAndSettle(window, {1366, 768});
        QVERIFY(child(window, "toolBarThreshold")->isVisible());
        const QWidget* compile = child(window, "compileButton");
        QVERIFY(compile->isVisible());
        showAndSettle(window, {1920, 1080});
        QVERIFY(compile->geometry().right() > 1900);
    }

    void theTranslationsAreBuiltIn() {
        for (const auto& [code, title] : {std::pair("de", "&Datei"), {"zh_CN", "文件"}, {"en", "&File"}}) {
            TestWindow app;
            setLanguage(code);
            const MainWindow window(app.document());
            const QString shown = window.menuBar()->actions().front()->text();
            setLanguage("en");
            QVERIFY2(shown.startsWith(title), code);
        }
    }

    void theManualShrinksItsPicturesToThePage() {
        ManualWindow manual(nullptr);
        manual.showTopic("model");
        const auto* page = child<QTextBrowser>(manual, "manualPage");
        const QVariant picture = page->document()->resource(QTextDocument::ImageResource, QUrl("../images/model.png"));
        const double width = picture.value<QImage>().deviceIndependentSize().width();
        QVERIFY(0 < width && width < page->width());
    }

    void theManualFindsWordsOnEveryPage() {
        ManualWindow manual(nullptr);
        manual.showTopic("model");
        auto* search = child<QLineEdit>(manual, "manualSearch");
        const auto* contents = child<QListWidget>(manual, "manualContents");
        const auto* page = child<QTextBrowser>(manual, "manualPage");
        QCOMPARE(contents->findItems("What the answers mean", Qt::MatchExactly).size(), 1);
        QTest::keyClicks(search, "FEASIBLE closed");
        QCOMPARE(contents->item(0)->text(), "What the answers mean › Closed forms");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(page->source().toString(), "qrc:/docs/concepts.md#closed-forms");
        QCOMPARE(page->extraSelections().first().cursor.selectedText(), "feasible");
        saveScreenshot(manual, "manual-search");
        QTest::keyClicks(search, " zebra");
        QCOMPARE(contents->count(), 0);
        search->clear();
        QCOMPARE(contents->currentItem()->text(), "What the answers mean");
        QVERIFY(page->extraSelections().isEmpty());
    }

    void aboutNamesTheLicences() {
        TestWindow app;
        trigger(app, "about");
        const QString text = app.find<QTextBrowser>("text")->toPlainText();
        QVERIFY(text.contains("GNU General Public License") && text.contains("Permission is hereby granted"));
        saveScreenshot(*app.find("textDialog"), "about");
    }

    void themeAndPresentationModeApply() {
        TestWindow app(exampleProject("box-office"));
        const double usualSize = app.window().font().pointSizeF();
        trigger(app, "theme_dark");
        trigger(app, "presentation");
        QVERIFY(theme().dark && theme().scale > 1);
        QVERIFY(app.window().palette().window().color().lightness() < 128);
        QVERIFY(app.find("featureChoices")->font().pointSizeF() > usualSize);
        saveScreenshot(app.window(), "presentation");
        trigger(app, "presentation");
        trigger(app, "theme_light");
        QCOMPARE(app.window().font().pointSizeF(), usualSize);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"

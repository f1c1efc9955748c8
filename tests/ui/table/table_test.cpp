#include "core/network/edit/states.h"
#include "core/network/edit/variables.h"
#include "tests/support/networks.h"
#include "tests/support/random_edits.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/keyboard.h"
#include "ui/panels/table/variable_panel.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

using Table = std::vector<double>;

/// The panel on the last variable of a sketch, with the focus in its table.
struct Sheet {
    explicit Sheet(const char* sketch, Table entries = {}) {
        Project project{.network = sketchNetwork(sketch)};
        if (!entries.empty()) {
            project.network.variables.back().table = std::move(entries);
        }
        document.replace(std::move(project));
        document.pointing().selectVariables({document.network().size() - 1});
        showAndSettle(panel, {1000, 260});
        focusOn(panel, *table);
    }
    const Variable& variable() const { return document.network().variables.back(); }
    QString text(int row, int column) const { return table->model()->index(row, column).data().toString(); }

    Document document;
    VariablePanel panel{document};
    QTableView* table = child<QTableView>(panel, "probabilityTable");
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void fillsInANoisyOrAsOneStep() {
        Sheet sheet("A;B;A->C;B->C");
        const Table before = sheet.variable().table;
        int refusedRow = -1;
        QTimer::singleShot(0, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            auto* chances = child<QTableView>(*dialog, "causeChances");
            const auto enter = [&](int row, const char* text) {
                chances->model()->setData(chances->model()->index(row, 0), text);
            };
            QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            ok->click(); // with nothing typed, which must not wipe the table
            enter(1, "often");
            enter(3, "1/2");
            ok->click();
            refusedRow = dialog->isVisible() ? chances->currentIndex().row() : -1;
            saveScreenshot(*dialog, "table-noisy");
            enter(1, "75%");
            ok->click();
        });
        child<QAction>(sheet.panel, "fillFromCauses")->trigger();
        QCOMPARE(refusedRow, 1);
        QCOMPARE(sheet.variable().table, (Table{1, 0, 0.5, 0.5, 0.25, 0.75, 0.125, 0.875}));
        sheet.document.undoStack().undo();
        QCOMPARE(sheet.variable().table, before);
    }

    void enterGoesThroughEveryColumnOfANoisyMax() {
        Sheet sheet("A;B;A->C[3];B->C");
        QTimer::singleShot(0, this, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            auto* chances = child<QTableView>(*dialog, "causeChances");
            focusOn(*dialog, *chances);
            // Both states of A, both of B, and the leak: first for the weaker effect, and then for the stronger.
            for (const char* text : {"", "1/2", "", "", "", "", "", "", "1/4", ""}) {
                if (dialog->isVisible()) {
                    chances->model()->setData(chances->currentIndex(), text);
                    QTest::keyClick(chances, Qt::Key_Return);
                }
            }
            dialog->close();
        });
        child<QAction>(sheet.panel, "fillFromCauses")->trigger();
        QCOMPARE(sheet.variable().table, (Table{1, 0, 0, 0.75, 0, 0.25, 0.5, 0.5, 0, 0.375, 0.375, 0.25}));
    }

    void marksARowAndNeverMendsItUnasked() {
        Sheet sheet("A->B", {0.5, 0.5, 0.5, 0.5});
        type("0.7\t");
        QCOMPARE(sheet.variable().table, (Table{0.7, 0.5, 0.5, 0.5}));
        QCOMPARE(sheet.text(0, 3), "⚠ 1.2");
        QCOMPARE(sheet.text(1, 3), "1");
        saveScreenshot(sheet.panel, "table-marked");
        type("=\n3");
        press(Qt::Key_Right);
        type("1\n");
        QCOMPARE(sheet.variable().table, (Table{0.7, 0.3, 3, 1}));
        type("n");
        QCOMPARE(sheet.variable().table, (Table{0.7, 0.3, 0.75, 0.25}));
        QVERIFY(!child<QAction>(sheet.panel, "showUnbalanced")->isVisible());
    }

    void keepsABadEntryOpenForCorrection() {
        Sheet sheet("A", {1.0 / 3, 2.0 / 3});
        const QSignalSpy refusals(&sheet.document, &Document::editRefused);
        type("0.x\n");
        QCOMPARE(refusals.count(), 1);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        press(Qt::Key_Escape);
        press(Qt::Key_F2);
        type("\n");
        QVERIFY(sheet.document.undoStack().isClean()); // opening a cell and leaving it must not round it
    }

    void exchangesCellsWithASpreadsheet() {
        QLocale::setDefault(QLocale(QLocale::German));
        Sheet sheet("A->B");
        QApplication::clipboard()->setText("0,2\t0,8\r\n0,125\t0,875\r\n");
        press(Qt::Key_V, Qt::ControlModifier);
        const Table pasted{0.2, 0.8, 0.125, 0.875};
        QCOMPARE(sheet.variable().table, pasted);
        QCOMPARE(sheet.document.undoStack().count(), 1);
        press(Qt::Key_Down);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(sheet.variable().table, pasted);

        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "0,2\t0,8\n0,125\t0,875\n");
        child<QAction>(sheet.panel, "copyTable")->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "A\ts0\ts1\ns0\t0,2\t0,8\ns1\t0,125\t0,875\n");
        press(Qt::Key_Delete);
        QCOMPARE(sheet.variable().table, Table(4, 0.0));
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(sheet.variable().table, pasted);
    }

    void followsTheSelectedEntryThroughALargeTable() {
        Sheet sheet("A[10]; B[10]; C[10]; D[10]; E[10]; A->X; B->X; C->X; D->X; E->X");
        QCOMPARE(sheet.table->model()->rowCount(), 100'000);
        sheet.document.pointing().selectEntry({5, 87'654, 1});
        settle();
        QCOMPARE(sheet.table->currentIndex(), sheet.table->model()->index(87'654, 6));
        QVERIFY(sheet.table->viewport()->rect().intersects(sheet.table->visualRect(sheet.table->currentIndex())));
        QCOMPARE(sheet.text(87'654, 0) + sheet.text(87'654, 4), "s8s4");
        press(Qt::Key_Down);
        QVERIFY(sheet.document.pointing().selection().entry == (TableEntry{5, 87'655, 1}));
    }

    void controlTabLeavesALongTable() {
        Sheet sheet("A[10]->B");
        press(Qt::Key_Down);
        const QModelIndex before = sheet.table->currentIndex();
        press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(QApplication::focusWidget() && !sheet.table->hasFocus());
        QCOMPARE(sheet.table->currentIndex(), before);
    }

    void editsNamesAndStates() {
        Sheet sheet("A->B", {0.2, 0.8, 0.4, 0.6});
        focusOn(sheet.panel, *child(sheet.panel, "variableName"));
        type("A\n");
        QCOMPARE(child<QLineEdit>(sheet.panel, "variableName")->text(), "B");
        press(Qt::Key_A, Qt::ControlModifier);
        type("<i>x & y\n");
        const auto* title = child<QLabel>(sheet.panel, "tableTitle");
        QCOMPARE(title->text(), "P(<i>x & y | A)");
        QCOMPARE(title->textFormat(), Qt::PlainText);

        child<QToolButton>(sheet.panel, "addState")->click();
        type("=<b>\n");
        press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(sheet.variable().states, (std::vector<std::string>{"s0", "=<b>", "s1"}));
        QCOMPARE(sheet.variable().table, (Table{0.2, 0, 0.8, 0.4, 0, 0.6}));
        QVERIFY(!sheet.table->model()->headerData(2, Qt::Horizontal, Qt::ToolTipRole).toString().contains("<b>"));
        child<QAction>(sheet.panel, "copyTable")->trigger();
        QVERIFY(QApplication::clipboard()->text().contains("\t'=<b>\t"));
        focusOn(sheet.panel, *child(sheet.panel, "stateList"));
        press(Qt::Key_Delete);
        QCOMPARE(sheet.variable().table, (Table{0.2, 0.8, 0.4, 0.6}));
    }

    void theModelStaysConsistentUnderRandomEdits() {
        Sheet sheet("A->B[3]->C; A->C");
        const QAbstractItemModelTester tester(sheet.table->model());
        Random random(1);
        for (int step = 0; step < 150; ++step) {
            sheet.document.edit("Edit", [&](Project& project) { editAtRandom(project, random); });
            const Network& network = sheet.document.network();
            if (network.size() > 0) {
                const int variable = step / 10 % network.size();
                sheet.document.pointing().selectVariables({variable});
                sheet.panel.refreshNow();
                const QAbstractItemModel& model = *sheet.table->model();
                const QModelIndex last = model.index(model.rowCount() - 1, model.columnCount() - 2);
                QCOMPARE(last.data(Qt::UserRole).toDouble(), network[variable].table.back());
            }
        }
    }
};

QTEST_MAIN(TableTest)
#include "table_test.moc"

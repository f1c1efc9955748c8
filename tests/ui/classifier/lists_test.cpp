#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/common/link_table.h"
#include "ui/panels/cases/table_files.h"
#include "ui/panels/classifier/classifier_panel.h"
#include "ui/panels/classifier/feature_order.h"
#include "ui/panels/verify/bias_panel.h"

#include <QComboBox>
#include <QListWidget>
#include <QTest>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// Ticks a row with the mouse, and then the next one with the keyboard.
void tickTwo(QListWidget& list, int row) {
    const QRect box = list.visualItemRect(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {box.left() + 10, box.center().y()});
    settle();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space}) {
        QTest::keyClick(&list, key);
        settle();
    }
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyboardGoesOnFromATickInTheBiasList() {
        Document document;
        document.replace(exampleProject("box-office"));
        compileAndWait(document);
        BiasPanel panel(document, readTableAt);
        showAndSettle(panel);
        tickTwo(*child<QListWidget>(panel, "protectedFeatures"), 2);
        const std::vector<int>& features = document.classifier().features;
        QCOMPARE(document.project()->protectedFeatures, (std::vector{features[2], features[3]}));
    }

    void theKeyboardGoesOnFromATickAmongTheFeatures() {
        Document document;
        document.replace(exampleProject("box-office"));
        const std::vector<int> features = document.classifier().features;
        ClassifierPanel panel(document);
        showAndSettle(panel);
        auto* list = child<QListWidget>(panel, "featureChoices");
        tickTwo(*list, 2);
        QCOMPARE(document.classifier().features, (std::vector{features[0], features[1]}));

        document.pointing().selectVariables({});
        const QString current = list->currentItem()->text();
        document.edit("Label", [&](Project& project) { project.network[features[0]].label = "Other"; });
        settle();
        QCOMPARE(list->currentIndex().data().toString(), current);
    }

    void theKeyboardFollowsAFeatureThroughANewOrder() {
        Document document;
        document.replace(exampleProject("box-office"));
        compileAndWait(document);
        FeatureOrder panel(document);
        showAndSettle(panel);
        auto* list = child<QListWidget>(panel, "orderList");
        list->setCurrentRow(0);
        std::vector<int> order = document.compilation()->variableOrder();
        std::ranges::reverse(order);
        document.edit("Order", [&](Project& project) { project.featureOrder = order; });
        settle();
        QCOMPARE(list->currentRow(), 3);
    }

    void aTableThatIsFilledAnewKeepsItsCurrentCell() {
        LinkTable table("table", "Table");
        const auto fill = [&] {
            table.setColumns({"A", "B"});
            table.addRow({"1", "2"});
            table.addRow({"3", "4"});
        };
        fill();
        table.setCurrentCell(1, 1);
        fill();
        QCOMPARE(table.currentIndex().data().toString(), "4");
    }

    void aChosenClassHasYesAsItsPositiveState() {
        Project project{.network = sketchNetwork("A->B; A->C")};
        project.network[0].states = {"TRUE", "FALSE"};
        Document document;
        document.replace(project);
        ClassifierPanel panel(document);
        showAndSettle(panel);
        emit child<QComboBox>(panel, "class1")->activated(0);
        settle();
        QCOMPARE(child<QComboBox>(panel, "positiveState")->currentText(), "TRUE");
    }
};

QTEST_MAIN(ListsTest)
#include "lists_test.moc"

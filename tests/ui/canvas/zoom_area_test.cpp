// What the network canvas and the diagram view have in common: zooming, panning, and items for a screen reader.

#include "core/network/edit/templates.h"
#include "tests/ui/support/harness.h"
#include "tests/ui/support/keyboard.h"
#include "ui/common/zoom_area.h"
#include "ui/panels/canvas/network_editor.h"
#include "ui/panels/diagram/diagram_panel.h"

#include <QAccessible>
#include <QApplication>
#include <QPointingDevice>
#include <QTest>
#include <QWheelEvent>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

/// One kind of view on the box-office example, with the focus.
struct Desk {
    explicit Desk(const QString& name) {
        document.replace(exampleProject("box-office"));
        compileAndWait(document);
        document.subject().setInstance({1, 0, 1, 0});
        if (name == "diagramView") {
            panel = std::make_unique<DiagramPanel>(document);
        } else if (name == "networkCanvas") {
            panel = std::make_unique<NetworkEditor>(document);
        } else {
            panel = std::make_unique<NetworkView>(document);
        }
        showAndSettle(*panel, {800, 500});
        area = child<ZoomArea>(*panel, name);
        focusOn(*panel, *area);
    }

    void turnWheel(QPointF at, int notches, Qt::KeyboardModifiers modifiers = {}) const {
        QWheelEvent event(at, area->mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(area, &event);
    }
    /// So far in that there is room to pan each way.
    void zoomRightIn() const { turnWheel(area->rect().center(), 20, Qt::ControlModifier); }
    QPoint offset() const { return area->camera().offset.toPoint(); }

    QAccessibleInterface* list() const { return QAccessible::queryAccessibleInterface(area); }
    QString nameOf(int item) const { return list()->child(item)->text(QAccessible::Name); }

    Document document;
    std::unique_ptr<Panel> panel;
    ZoomArea* area = nullptr;
};

/// Collects what is announced about items, each with the name that the item has then.
struct Listener : QObject {
    explicit Listener(const Desk& desk) {
        connect(desk.area, &AccessibleCanvas::announced, this, [this, &desk](QAccessible::Event type, int item) {
            heard.append({type, item < 0 ? QString() : desk.nameOf(item)});
        });
    }

    using Events = QList<std::pair<QAccessible::Event, QString>>;
    Events take() { return std::exchange(heard, {}); }
    Events heard;
};

void addEveryView() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"networkCanvas", "networkViewCanvas", "diagramView"}) {
        QTest::newRow(name) << name;
    }
}

} // namespace

class ZoomAreaTest : public QObject {
    Q_OBJECT

private slots:
    void zoomsByKeyWheelAndPinch_data() { addEveryView(); }
    void zoomsByKeyWheelAndPinch() {
        QFETCH(QString, name);
        const Desk desk(name);
        const double fitted = desk.area->zoom();
        press(Qt::Key_Plus);
        QCOMPARE(desk.area->zoom(), 1.25 * fitted);
        press(Qt::Key_Minus);
        QCOMPARE(desk.area->zoom(), fitted);

        desk.zoomRightIn();
        QCOMPARE(desk.area->zoom(), 4);
        const QPointF pixel(300, 200);
        const QPointF pointed = desk.area->toDrawing(pixel);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, pixel, pixel,
                                  pixel, -0.1, {});
        QApplication::sendEvent(desk.area, &pinch);
        QCOMPARE(desk.area->zoom(), 3.6);
        desk.turnWheel(pixel, -1, Qt::ControlModifier);
        QCOMPARE(desk.area->zoom(), 3.6 / 1.25);
        QCOMPARE(desk.area->view().map(pointed).toPoint(), pixel.toPoint());

        desk.turnWheel(pixel, -50, Qt::ControlModifier);
        QCOMPARE(desk.area->zoom(), fitted / 3);
        press(Qt::Key_0);
        QCOMPARE(desk.area->zoom(), fitted);
        QVERIFY(desk.area->showsEverything());
    }

    void pansByDragWheelAndKey_data() { addEveryView(); }
    void pansByDragWheelAndKey() {
        QFETCH(QString, name);
        const Desk desk(name);
        const Evidence evidence = desk.document.subject().evidence();
        desk.zoomRightIn();
        const QPoint start = desk.offset();
        QTest::mousePress(desk.area, Qt::MiddleButton, {}, {200, 200});
        QTest::mouseMove(desk.area, {230, 180});
        QTest::mouseRelease(desk.area, Qt::MiddleButton, {}, {230, 180});
        QCOMPARE(desk.offset() - start, QPoint(30, -20));
        desk.turnWheel({}, 1);
        desk.turnWheel({}, -1, Qt::ShiftModifier);
        QCOMPARE(desk.offset() - start, QPoint(-30, 40));
        press(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.offset() - start, QPoint(30, -20));
        QVERIFY(desk.document.subject().evidence() == evidence && desk.document.pointing().selection() == Selection());

        desk.turnWheel({}, 1000);
        QVERIFY(desk.area->view().mapRect(desk.area->drawingBounds()).intersects(desk.area->rect()));
    }

    void itemsCanBeFoundChosenAndFollowed_data() { addEveryView(); }
    void itemsCanBeFoundChosenAndFollowed() {
        QFETCH(QString, name);
        const Desk desk(name);
        QAccessibleInterface* list = desk.list();
        QVERIFY(desk.area->itemCount() >= 5);
        for (int index = 0; index < desk.area->itemCount(); ++index) {
            QAccessibleInterface* item = list->child(index);
            QCOMPARE(item->parent(), list);
            QCOMPARE(list->indexOfChild(item), index);
            QCOMPARE(list->childAt(item->rect().center().x(), item->rect().center().y()), item);
            item->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
            settle();
            QVERIFY(item->state().focused && item->state().selected);
            QCOMPARE(list->focusChild(), item);
        }

        Listener listener(desk);
        press(Qt::Key_Up);
        const Listener::Events focus{{QAccessible::Focus, list->focusChild()->text(QAccessible::Name)}};
        QCOMPARE(listener.take(), focus);
        desk.area->clearFocus();
        desk.area->setFocus();
        QCOMPARE(listener.take(), focus);
    }

    void anItemThatIsGoneSaysSo_data() { addEveryView(); }
    void anItemThatIsGoneSaysSo() {
        QFETCH(QString, name);
        Desk desk(name);
        QAccessibleInterface* item = desk.list()->child(4);
        const QAccessible::Id id = QAccessible::uniqueId(item);
        desk.document.replace(naiveBayesTemplate(1));
        settle();
        QVERIFY(!item->isValid() && item->state().invalid);
        QCOMPARE(item->text(QAccessible::Name), "");
        desk.panel.reset();
        QVERIFY(!QAccessible::accessibleInterface(id));
    }

    void aVariableIsNamedWithItsRoleStateAndParents() {
        const Desk desk("networkCanvas");
        QCOMPARE(desk.nameOf(0), "Box office; Role: Class; No parents");
        QCOMPARE(desk.nameOf(1), "Adapted screenplay; Role: Feature; Observed: yes; Parents: Box office");
        QVERIFY(desk.list()->child(0)->text(QAccessible::Description).startsWith("Children: Adapted screenplay, "));
    }

    void aNodeIsNamedWithItsFeatureAndBranches() {
        const Desk desk("diagramView");
        QCOMPARE(desk.area->itemCount(), 7 + 2);
        press(Qt::Key_Home);
        QCOMPARE(desk.nameOf(0), "Adapted screenplay, node 1; on the path; no leads to Great cinematography, node 1; "
                                 "yes is taken and leads to Great cinematography, node 2");
        Listener listener(desk);
        press(Qt::Key_Left);
        QVERIFY(desk.nameOf(0).contains("no is taken"));
        QCOMPARE(listener.take(), (Listener::Events{{QAccessible::NameChanged, desk.nameOf(0)}}));
        press(Qt::Key_End);
        QCOMPARE(desk.list()->focusChild()->text(QAccessible::Name), "Decision: flop; on the path");
    }
};

QTEST_MAIN(ZoomAreaTest)
#include "zoom_area_test.moc"

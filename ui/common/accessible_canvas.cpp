#include "ui/common/accessible_canvas.h"

#include "ui/common/theme.h"

#include <QAccessibleWidget>
#include <QPainter>
#include <QPointer>

#include <map>
#include <utility>

namespace oddscope::ui {
namespace {

/// Stands for whichever item has its index, and asks the canvas each time, so it is never out of date.
class ItemInterface : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    ItemInterface(AccessibleCanvas* canvas, int index) : canvas_(canvas), index_(index) {}

    int index() const { return index_; }

    bool isValid() const override { return canvas_ && index_ < canvas_->itemCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return canvas_ ? canvas_->window()->windowHandle() : nullptr; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }

    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(canvas_); }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QString text(QAccessible::Text kind) const override {
        const CanvasItem item = isValid() ? canvas_->describeItem(index_) : CanvasItem();
        return kind == QAccessible::Name ? item.name : kind == QAccessible::Description ? item.description : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QRect rect() const override {
        const QRect box = isValid() ? canvas_->itemBox(index_).toAlignedRect() : QRect();
        return box.isNull() ? box : box.translated(canvas_->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        if (isValid()) {
            const QRectF box = canvas_->itemBox(index_);
            state.focusable = true;
            state.focused = canvas_->hasFocus() && canvas_->currentItem() == index_;
            state.selectable = true;
            state.selected = canvas_->describeItem(index_).selected;
            state.invisible = box.isNull() || !canvas_->isVisible();
            state.offscreen = !box.intersects(canvas_->rect());
        }
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (action == pressAction() && isValid()) {
            canvas_->setFocus();
            canvas_->chooseItem(index_);
        }
    }

private:
    QPointer<AccessibleCanvas> canvas_;
    int index_;
};

/// Its children are the items, and then the canvas's child widgets.
class CanvasInterface : public QAccessibleWidget {
public:
    explicit CanvasInterface(AccessibleCanvas* canvas) : QAccessibleWidget(canvas, QAccessible::List) {}
    ~CanvasInterface() override {
        for (const auto& [index, id] : items_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return itemCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= itemCount()) {
            return QAccessibleWidget::child(index - itemCount());
        }
        if (!items_.contains(index)) {
            items_[index] = QAccessible::registerAccessibleInterface(new ItemInterface(canvas(), index));
        }
        return QAccessible::accessibleInterface(items_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* item = dynamic_cast<const ItemInterface*>(child)) {
            return item->isValid() && item->parent() == this ? item->index() : -1;
        }
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? -1 : itemCount() + index;
    }

    QAccessibleInterface* focusChild() const override {
        const int current = canvas() && canvas()->hasFocus() ? canvas()->currentItem() : -1;
        return current < 0 ? QAccessibleWidget::focusChild() : child(current);
    }

private:
    /// Null while the widget is being destroyed.
    AccessibleCanvas* canvas() const { return qobject_cast<AccessibleCanvas*>(object()); }
    int itemCount() const { return canvas() ? canvas()->itemCount() : 0; }

    mutable std::map<int, QAccessible::Id> items_; ///< made when first asked for, and owned by Qt's cache
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    auto* canvas = qobject_cast<AccessibleCanvas*>(object);
    return canvas ? new CanvasInterface(canvas) : nullptr;
}

} // namespace

AccessibleCanvas::AccessibleCanvas(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(makeInterface); // Qt ignores a factory that it has already
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &AccessibleCanvas::announced, this, [this](QAccessible::Event type, int item) {
        QAccessibleEvent event(this, type);
        event.setChild(item);
        QAccessible::updateAccessibility(&event);
    });
}

void AccessibleCanvas::announceItems() {
    if (std::exchange(announcedCount_, itemCount()) != itemCount()) {
        emit announced(QAccessible::ObjectReorder, -1);
    }
    if (!hasFocus()) {
        return;
    }
    const int item = currentItem();
    const QString name = item < 0 ? QString() : describeItem(item).name;
    const bool renamed = std::exchange(announcedName_, name) != name;
    if (std::exchange(announcedItem_, item) != item) {
        emit announced(QAccessible::Focus, item);
    } else if (renamed && item >= 0) {
        emit announced(QAccessible::NameChanged, item);
    }
}

void AccessibleCanvas::paintFocusFrame(QPainter& painter) const {
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setOpacity(1);
        painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(1, 1, -1, -1));
    }
}

void AccessibleCanvas::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event);
    announcedItem_ = -1; // Qt has just announced the canvas itself
    announceItems();
}

} // namespace oddscope::ui

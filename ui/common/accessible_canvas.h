#pragma once

#include <QAccessible>
#include <QWidget>

namespace oddscope::ui {

/// Something painted, as a screen reader meets it.
struct CanvasItem {
    QString name;
    QString description;
    bool selected = false;
};

/// A widget whose painted items are its accessible children: a screen reader can list them, find them under the
/// pointer, choose one and follow the focus among them.
class AccessibleCanvas : public QWidget {
    Q_OBJECT

public:
    explicit AccessibleCanvas(QWidget* parent = nullptr);

    // These two are not pure, since Qt still asks while the widget is being destroyed.
    virtual int itemCount() const { return 0; }
    /// The one that the keys act on, or -1.
    virtual int currentItem() const { return -1; }

    virtual CanvasItem describeItem(int item) const = 0;
    /// In pixels; null for an item that is not drawn.
    virtual QRectF itemBox(int item) const = 0;
    /// As a click on it would.
    virtual void chooseItem(int item) = 0;

signals:
    /// What Qt is told, which it passes on only while a screen reader runs. An `item` of -1 is the canvas itself.
    void announced(QAccessible::Event type, int item);

protected:
    /// Tells screen readers what is new since the last call.
    void announceItems();
    /// For the end of paintEvent().
    void paintFocusFrame(QPainter& painter) const;

    void focusInEvent(QFocusEvent* event) override;

private:
    int announcedCount_ = 0;
    int announcedItem_ = -1;
    QString announcedName_;
};

} // namespace oddscope::ui

#pragma once

#include <QFrame>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace oddscope::ui {

class Document;

/// A pop-up list of every feature with the state that it is held at. A tick puts it into the focus, at once.
class FocusPicker : public QFrame {
    Q_OBJECT

public:
    FocusPicker(Document& document, QWidget* parent);

    /// There must be a focus. The list keeps its order while it is open.
    void openBelow(const QWidget& button);

private:
    void list();
    void filter();
    void toggled(QTreeWidgetItem* item);
    void describe(QTreeWidgetItem& item) const;

    Document& document_;
    QLineEdit* search_;
    QTreeWidget* features_;
};

} // namespace oddscope::ui

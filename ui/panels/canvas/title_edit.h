#pragma once

#include <QLineEdit>

#include <functional>

namespace oddscope::ui {

/// A field that floats over a node. Enter or leaving it keeps the text, and Escape does not.
class TitleEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit TitleEdit(QWidget* canvas);

    void open(const QString& title, QPoint centre, std::function<void(const QString&)> keep);
    /// Both do nothing while it is closed.
    void finish();
    void abandon();

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::function<void(const QString&)> keep_;
};

} // namespace oddscope::ui

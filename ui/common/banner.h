#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace oddscope::ui {

/// A notice across the top of a panel. It is hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Information, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the last notice and its buttons.
    void showNotice(Kind kind, const QString& text);
    /// A click hides the notice and then calls `action`.
    QPushButton* addButton(const QString& text, std::function<void()> action);
    void setClosable(bool closable);
    /// Empty while hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind kind_ = Kind::Information;
    QLabel* symbol_;
    QLabel* label_;
    QHBoxLayout* buttons_;
    QToolButton* close_;
};

} // namespace oddscope::ui

#pragma once

#include <QStackedWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace oddscope::ui {

/// Shows `content`, or in its place a few words on what to do next.
class EmptyState : public QStackedWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* content, QWidget* parent = nullptr);

    /// With a button when `buttonText` is given.
    void showMessage(const QString& text, const QString& buttonText = {}, std::function<void()> action = {});
    void showContent();
    /// Empty while the content shows.
    QString message() const;

private:
    QLabel* label_;
    QPushButton* button_;
    std::function<void()> action_;
};

} // namespace oddscope::ui

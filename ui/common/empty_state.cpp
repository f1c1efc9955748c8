#include "ui/common/empty_state.h"

#include "ui/common/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace oddscope::ui {

EmptyState::EmptyState(QWidget* content, QWidget* parent)
    : QStackedWidget(parent), label_(hintLabel()), button_(new QPushButton) {
    label_->setObjectName("emptyMessage");
    label_->setAlignment(Qt::AlignCenter);
    button_->setObjectName("emptyAction");
    button_->hide();
    connect(button_, &QPushButton::clicked, this, [this] {
        // The action may well set another message.
        if (const auto action = action_) {
            action();
        }
    });

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(20, 8, 20, 8);
    layout->setSpacing(10);
    layout->addStretch();
    layout->addWidget(label_);
    layout->addWidget(button_, 0, Qt::AlignHCenter);
    layout->addStretch();
    addWidget(content);
    addWidget(page);
}

void EmptyState::showMessage(const QString& text, const QString& buttonText, std::function<void()> action) {
    label_->setText(text);
    button_->setText(buttonText);
    button_->setHidden(buttonText.isEmpty());
    action_ = std::move(action);
    setCurrentIndex(1);
}

void EmptyState::showContent() {
    setCurrentIndex(0);
}

QString EmptyState::message() const {
    return currentIndex() == 0 ? QString() : label_->text();
}

} // namespace oddscope::ui

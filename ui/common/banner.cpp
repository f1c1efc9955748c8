#include "ui/common/banner.h"

#include "ui/common/layouts.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace oddscope::ui {

Banner::Banner(QWidget* parent)
    : QWidget(parent), symbol_(headingLabel()), label_(plainLabel()), buttons_(new QHBoxLayout),
      close_(named(new QToolButton, "closeNotice", tr("Close this notice"))) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    close_->setText(tr("Dismiss"));
    close_->setAutoRaise(true);
    connect(close_, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 6, 4);
    layout->addWidget(symbol_);
    layout->addWidget(label_, 1);
    layout->addLayout(buttons_);
    layout->addWidget(close_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showNotice(Kind kind, const QString& text) {
    kind_ = kind;
    symbol_->setText(kind == Kind::Information ? QStringLiteral(u"ℹ") : QStringLiteral(u"⚠"));
    label_->setText(text);
    setAccessibleName(text);
    removeWidgets(*buttons_);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> action) {
    auto* button = new QPushButton(text);
    buttons_->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action = std::move(action)] {
        hide();
        action();
    });
    return button;
}

void Banner::setClosable(bool closable) {
    close_->setVisible(closable);
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    const QColor color = kind_ == Kind::Information ? look.accent
                         : kind_ == Kind::Warning   ? look.highlight
                                                    : look.error;
    QPainter painter(this);
    painter.fillRect(rect(), look.tint(color, 0.14));
    painter.fillRect(0, 0, 4, height(), color);
}

} // namespace oddscope::ui

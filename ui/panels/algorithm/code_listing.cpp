#include "ui/panels/algorithm/code_listing.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QEvent>
#include <QLocale>
#include <QPainter>
#include <QVBoxLayout>

namespace oddscope::ui {

CodeListing::CodeListing(const char* name, const QString& accessibleName) {
    identify(this, name, accessibleName);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 3, 4, 3);
    column->setSpacing(1);
}

void CodeListing::addHeading(const QString& text) {
    layout()->addWidget(headingLabel(text));
}

void CodeListing::addLine(int depth, const QString& text) {
    layout()->addWidget(lines_.emplace_back(plainLabel(text), depth).first);
    indent();
}

void CodeListing::indent() {
    for (const auto& [label, depth] : lines_) {
        label->setContentsMargins(qRound((1.5 + 0.8 * depth) * fontMetrics().height()), 0, 0, 0);
    }
}

void CodeListing::light(const QList<int>& lines) {
    lit_ = lines;
    QStringList texts;
    for (const int line : lines) {
        texts << lines_[line - 1].first->text();
    }
    setAccessibleDescription(texts.join(u' '));
    update();
}

void CodeListing::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QPainter painter(this);
    painter.fillRect(rect(), look.canvas);
    for (int number = 1; number <= lines_.size(); ++number) {
        const QRect box = lines_[number - 1].first->geometry();
        const bool lit = lit_.contains(number);
        if (lit) {
            painter.fillRect(0, box.top(), width(), box.height() + 1, look.tint(look.highlight, 0.28));
            painter.fillRect(0, box.top(), 4, box.height() + 1, look.highlight);
        }
        painter.setPen(lit ? look.text : look.mutedText);
        painter.drawText(box.left(), box.top(), qRound(1.15 * fontMetrics().height()), fontMetrics().height(),
                         Qt::AlignRight | Qt::AlignVCenter, QLocale().toString(number));
    }
}

void CodeListing::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        indent();
    }
}

} // namespace oddscope::ui

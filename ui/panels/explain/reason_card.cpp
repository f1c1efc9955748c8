#include "ui/panels/explain/reason_card.h"

#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextLayout>

namespace oddscope::ui {
namespace {
constexpr QPoint cardInset(10, 7);
constexpr int noteGap = 3;
} // namespace

ReasonCard::ReasonCard(const char* name, Pointing& pointing) : pointing_(pointing) {
    setObjectName(name);
    setCheckable(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setNothing({});
}

void ReasonCard::setReason(const Sentence& sentence, const QString& note, Highlight highlight) {
    sentence_ = sentence;
    note_ = {note};
    highlight_ = std::move(highlight);
    setAccessibleName((sentence.text + u' ' + note).trimmed());
    setCursor(highlight_.kind == Highlight::Kind::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
    follow();
    updateGeometry();
    update();
}

void ReasonCard::setNothing(const QString& why) {
    setReason({}, why.isEmpty() ? tr("Searching…") : why, {});
}

void ReasonCard::follow() {
    const Highlight& present = pointing_.highlight();
    setChecked(present.kind != Highlight::Kind::None && present.kind == highlight_.kind &&
               present.features == highlight_.features);
}

void ReasonCard::nextCheckState() {
    if (highlight_.kind != Highlight::Kind::None) {
        pointing_.setHighlight(isChecked() ? Highlight() : highlight_);
        follow();
    }
}

void ReasonCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
        (event->key() == Qt::Key_Escape && isChecked())) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

int ReasonCard::heightForWidth(int width) const {
    int height = 2 * cardInset.y() - noteGap;
    for (const Sentence* part : {&sentence_, &note_}) {
        QTextLayout layout;
        height += part->text.isEmpty() ? 0 : part->layOut(layout, font(), width - 2 * cardInset.x()) + noteGap;
    }
    return height;
}

QSize ReasonCard::sizeHint() const {
    return {width(), heightForWidth(width())};
}

void ReasonCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    const bool pointedAt = underMouse() && highlight_.kind != Highlight::Kind::None;
    const bool keyed = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    QPainter painter(this);
    painter.fillRect(rect(),
                     isChecked() || pointedAt ? look.tint(look.highlight, isChecked() ? 0.22 : 0.08) : look.canvas);
    painter.setPen(keyed ? look.accent : look.grid);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (isChecked()) {
        painter.fillRect(QRect(0, 0, 4, height()), look.highlight);
    }
    QPoint place = cardInset;
    for (const Sentence* part : {&sentence_, &note_}) {
        if (!part->text.isEmpty()) {
            QTextLayout layout;
            const int height = part->layOut(layout, font(), width() - 2 * cardInset.x());
            painter.setPen(part == &note_ ? look.mutedText : look.text);
            layout.draw(&painter, place);
            place.ry() += height + noteGap;
        }
    }
}

} // namespace oddscope::ui

#include "ui/panels/explain/reason_list.h"

#include "ui/common/theme.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int margin = 10;
constexpr int padding = 6;

class SentenceDelegate : public QAbstractItemDelegate {
public:
    explicit SentenceDelegate(ReasonList* list) : QAbstractItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        QTextLayout layout;
        return {0, captionHeight(index.row()) + layOut(layout, index.row()) + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& look = theme();
        const QRect body = option.rect.adjusted(0, captionHeight(index.row()), 0, 0);
        painter->save();
        if (body != option.rect) {
            const QRect caption(option.rect.topLeft(), body.topRight() - QPoint(0, 1));
            painter->fillRect(caption, option.palette.alternateBase());
            painter->setPen(look.mutedText);
            painter->drawText(caption.adjusted(margin, 0, 0, 0), Qt::AlignVCenter, captionOf(index.row()));
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(body, look.tint(look.highlight, 0.22));
            painter->fillRect(QRect(body.topLeft(), QSize(4, body.height())), look.highlight);
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(body, look.tint(look.highlight, 0.08));
        }
        painter->setPen(look.grid);
        painter->drawLine(body.bottomLeft(), body.bottomRight());
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            painter->setPen(QPen(look.accent, 1, Qt::DotLine));
            painter->drawRect(body.adjusted(0, 0, -1, -1));
        }
        QTextLayout layout;
        layOut(layout, index.row());
        painter->setPen(look.text);
        layout.draw(painter, body.topLeft() + QPoint(margin, padding));
        painter->restore();
    }

private:
    const QString& captionOf(int row) const { return list_->reasons()[row].caption; }
    int captionHeight(int row) const {
        return row == 0 || captionOf(row) != captionOf(row - 1) ? list_->fontMetrics().height() + padding : 0;
    }

    int layOut(QTextLayout& layout, int row) const {
        return list_->reasons()[row].sentence.layOut(layout, list_->font(), list_->viewport()->width() - 2 * margin);
    }

    ReasonList* list_;
};

} // namespace

ReasonList::ReasonList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new SentenceDelegate(this));
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setWordWrap(true); // makes the view ask for heights again when its width changes
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ReasonList::setReasons(std::vector<ListedReason> reasons) {
    const QSignalBlocker quiet(this);
    if (std::ranges::mismatch(reasons_, reasons).in1 != reasons_.end()) {
        clear();
    }
    reasons_ = std::move(reasons);
    QStringList added;
    for (std::size_t row = count(); row < reasons_.size(); ++row) {
        added.append(reasons_[row].sentence.text);
    }
    addItems(added);
}

const ListedReason* ReasonList::selectedReason() const {
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? nullptr : &reasons_[selected.first().row()];
}

void ReasonList::follow(const Highlight& highlight) {
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find_if(reasons_, [&](const ListedReason& reason) {
        // Beside a sufficient reason there may be a witness.
        return reason.highlight.kind == Highlight::Kind::Sufficient
                   ? reason.highlight.kind == highlight.kind && reason.highlight.features == highlight.features
                   : reason.highlight == highlight;
    });
    if (found == reasons_.end()) {
        clearSelection();
    } else {
        setCurrentRow(static_cast<int>(found - reasons_.begin()), QItemSelectionModel::ClearAndSelect);
    }
}

void ReasonList::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void ReasonList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (reasons_.empty()) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         placeholder_);
    }
}

void ReasonList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && selectedReason()) {
        clearSelection();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace oddscope::ui

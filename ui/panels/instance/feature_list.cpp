#include "ui/panels/instance/feature_list.h"

#include "ui/panels/instance/feature_delegate.h"

#include <QKeyEvent>
#include <QStandardItemModel>

#include <algorithm>

namespace oddscope::ui {

FeatureList::FeatureList(QWidget* parent)
    : QListView(parent), model_(new QStandardItemModel(0, 1, this)), delegate_(new FeatureDelegate(rows_, this)) {
    setModel(model_);
    setItemDelegate(delegate_);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    setWordWrap(true); // makes the view ask for heights again when its width changes
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleDescription(tr("Left and Right choose a state. Delete leaves a feature unobserved."));
}

void FeatureList::setRows(std::vector<FeatureRow> rows) {
    const bool sameLayout = std::ranges::equal(
        rows, rows_, [](const FeatureRow& a, const FeatureRow& b) { return a.name == b.name && a.states == b.states; });
    if (!sameLayout) {
        model_->setRowCount(0);
    }
    rows_ = std::move(rows);
    if (!sameLayout) {
        delegate_->measure();
        for (const FeatureRow& row : rows_) {
            model_->appendRow(new QStandardItem(row.name));
        }
    }
    for (int feature = 0; feature < model_->rowCount(); ++feature) {
        const FeatureRow& row = rows_[feature];
        QStandardItem* item = model_->item(feature);
        item->setAccessibleText(row.state == unobserved ? tr("%1 is unobserved").arg(row.name)
                                                        : tr("%1 is %2").arg(row.name, row.states[row.state]));
        QStringList notes = {FeatureDelegate::roleTip(row)};
        for (int state = 0; state < row.states.size(); ++state) {
            if (row.leadsTo[state]) {
                notes.append(row.stateTips[state]);
            }
        }
        item->setAccessibleDescription(notes.join(' '));
    }
    viewport()->update();
}

QRect FeatureList::stateRect(int feature, int state) const {
    return delegate_->chipRect(feature, state, visualRect(model_->index(feature, 0)).top());
}

void FeatureList::revealHighlight() {
    QModelIndex first;
    for (int feature = model_->rowCount() - 1; feature >= 0; --feature) {
        if (rows_[feature].highlighted) {
            first = model_->index(feature, 0);
            if (viewport()->rect().contains(visualRect(first).center())) {
                return;
            }
        }
    }
    if (first.isValid()) {
        scrollTo(first, PositionAtCenter);
    }
}

void FeatureList::choose(int feature, int state) {
    rows_[feature].state = state; // so that a second key press builds on this one, however soon it comes
    emit stateChosen(rows_[feature].variable, state);
}

void FeatureList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<int> state = delegate_->stateAt(index, event->pos());
    setCurrentIndex(index);
    if (state) {
        choose(index.row(), *state);
    } else {
        emit variableChosen(rows_[index.row()].variable);
    }
}

void FeatureList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void FeatureList::keyPressEvent(QKeyEvent* event) {
    const int feature = currentIndex().row();
    if (feature < 0) {
        QListView::keyPressEvent(event);
        return;
    }
    // The chips form a ring, in which "unobserved" lies between the last state and the first.
    const int ring = static_cast<int>(rows_[feature].states.size()) + 1;
    const int place = rows_[feature].state + 1;
    switch (event->key()) {
    case Qt::Key_Left:
        choose(feature, (place + ring - 1) % ring - 1);
        break;
    case Qt::Key_Right:
        choose(feature, (place + 1) % ring - 1);
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        choose(feature, unobserved);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit variableChosen(rows_[feature].variable);
        break;
    default:
        QListView::keyPressEvent(event);
    }
}

void FeatureList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        delegate_->measure();
    }
    QListView::changeEvent(event);
}

} // namespace oddscope::ui

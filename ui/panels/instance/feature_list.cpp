#include "ui/panels/instance/feature_list.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/panels/instance/feature_delegate.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>

namespace oddscope::ui {

/// The rows as text, for keyboard search and screen readers.
class FeatureList::Model : public QAbstractListModel {
public:
    explicit Model(FeatureList* list) : QAbstractListModel(list), list_(*list) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(list_.listed_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const int feature = list_.listed_[index.row()];
        const FeatureRow& row = list_.rows_[feature];
        switch (role) {
        case featureOfRow:
            return feature;
        case Qt::DisplayRole:
            return row.name;
        case Qt::AccessibleTextRole:
            return row.state == unobserved ? FeatureList::tr("%1 is unobserved").arg(row.name)
                                           : FeatureList::tr("%1 is %2").arg(row.name, row.states[row.state]);
        case Qt::AccessibleDescriptionRole:
            return (FeatureDelegate::noteTip(row) + u' ' + FeatureDelegate::markTips(row).join(u' ')).trimmed();
        default:
            return {};
        }
    }

    void setListed(std::vector<int> listed) {
        beginResetModel();
        list_.listed_ = std::move(listed);
        endResetModel();
    }

    QModelIndex indexOf(int feature) const {
        return index(static_cast<int>(std::ranges::find(list_.listed_, feature) - list_.listed_.begin()));
    }

private:
    FeatureList& list_;
};

FeatureList::FeatureList(QWidget* parent)
    : QListView(parent), model_(new Model(this)), delegate_(new FeatureDelegate(rows_, this)) {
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
    const bool sameNotes = std::ranges::equal(rows, rows_, {}, &FeatureRow::noted, &FeatureRow::noted);
    if (!sameLayout) {
        model_->setListed({});
    }
    rows_ = std::move(rows);
    if (!sameLayout || !sameNotes) {
        delegate_->measure();
        setUniformItemSizes(isLongList(rows_));
    }
    if (!sameLayout || !choosing_) {
        arrange();
    }
    viewport()->update();
}

void FeatureList::setSort(FeatureSort sort) {
    sort_ = sort;
    arrange();
    scrollToTop();
}

void FeatureList::setSearch(const QString& search) {
    search_ = search;
    arrange();
}

void FeatureList::arrange() {
    choosing_ = false;
    // A short list has no controls that would show, or undo, a search or an order.
    std::vector<int> listed =
        isLongList(rows_) ? listedFeatures(rows_, sort_, search_) : listedFeatures(rows_, FeatureSort::Declared, {});
    if (listed == listed_) {
        return;
    }
    const QVariant current = currentIndex().data(featureOfRow);
    const int scrolled = verticalScrollBar()->value();
    model_->setListed(std::move(listed));
    if (current.isValid()) {
        setCurrentIndex(model_->indexOf(current.toInt()));
        verticalScrollBar()->setValue(scrolled);
    }
}

QRect FeatureList::stateRect(int feature, int state) const {
    return delegate_->chipRect(feature, state, visualRect(model_->indexOf(feature)).top());
}

void FeatureList::revealHighlight() {
    QModelIndex first;
    for (int row = static_cast<int>(listed_.size()) - 1; row >= 0; --row) {
        if (rows_[listed_[row]].highlighted) {
            first = model_->index(row);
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
    choosing_ = true;
    rows_[feature].state = state; // so that a second key press builds on this one, however soon it comes
    emit stateChosen(rows_[feature].variable, state);
}

void FeatureList::offerStates(int feature) {
    const FeatureRow& row = rows_[feature];
    auto* menu = new QMenu(this);
    menu->setObjectName("stateMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const auto add = [&](int state, const QString& text) {
        QAction* action = menu->addAction(plainMenuText(text), this, [this, feature, state, variable = row.variable] {
            if (feature < std::ssize(rows_) && rows_[feature].variable == variable &&
                state < rows_[feature].states.size()) {
                choose(feature, state);
            }
        });
        action->setCheckable(state == row.state);
        action->setChecked(state == row.state);
        return action;
    };
    for (int state = 0; state < row.states.size(); ++state) {
        QAction* action = add(state, row.states[state]);
        if (row.leadsTo[state] && state != row.state) {
            action->setIcon(classIcon(*row.leadsTo[state]));
            action->setToolTip(plainToolTip(row.stateTips[state]));
        }
    }
    menu->addSeparator();
    add(unobserved, tr("Unobserved"));
    menu->popup(viewport()->mapToGlobal(stateRect(feature, row.state).bottomLeft()));
}

void FeatureList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton) {
        return;
    }
    const int feature = listed_[index.row()];
    const std::optional<int> state = delegate_->stateAt(index, event->pos());
    setCurrentIndex(index);
    if (!state) {
        emit variableChosen(rows_[feature].variable);
    } else if (delegate_->isFolded()) {
        offerStates(feature);
    } else {
        choose(feature, *state);
    }
}

void FeatureList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void FeatureList::keyPressEvent(QKeyEvent* event) {
    if (!currentIndex().isValid()) {
        QListView::keyPressEvent(event);
        return;
    }
    const int feature = listed_[currentIndex().row()];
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
    case Qt::Key_Space:
        offerStates(feature);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit variableChosen(rows_[feature].variable);
        break;
    default:
        QListView::keyPressEvent(event);
    }
}

void FeatureList::leaveEvent(QEvent* event) {
    if (!QApplication::activePopupWidget()) {
        arrange();
    }
    QListView::leaveEvent(event);
}

void FeatureList::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        arrange();
    }
    QListView::focusOutEvent(event);
}

void FeatureList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        delegate_->measure();
    }
    QListView::changeEvent(event);
}

} // namespace oddscope::ui

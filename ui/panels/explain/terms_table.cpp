#include "ui/panels/explain/terms_table.h"

#include "core/network/edit/terms.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/explain/reason_page.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>
#include <numeric>
#include <utility>

namespace oddscope::ui {

class TermsTable::Model : public QAbstractTableModel {
public:
    Model(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {}

    ProjectPtr project;
    QStringList names;      ///< by variable
    std::vector<int> order; ///< the features from top to bottom
    FeatureSet marked;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(order.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    int variableAt(const QModelIndex& index) const { return project->classifier.features[order[index.row()]]; }
    Freedom freedomAt(const QModelIndex& index) const { return freedomOf(*project, variableAt(index)); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(section);
        }
        const QStringList headings = {TermsTable::tr("Feature"), TermsTable::tr("Locked"), TermsTable::tr("May move"),
                                      TermsTable::tr("Cost")};
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings.value(section) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) |
               (index.column() == CostColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const int column = index.column();
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            return textAt(index);
        case Qt::ToolTipRole:
            return column == NameColumn ? plainToolTip(textAt(index)) : TermsTable::tr("Click to change it.");
        case Qt::CheckStateRole:
            return column == LockColumn ? QVariant(freedomAt(index) == Freedom::Locked ? Qt::Checked : Qt::Unchecked)
                                        : QVariant();
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case Qt::ForegroundRole:
            return column == NameColumn ? theme().text : isUsual(index) ? theme().mutedText : theme().accent;
        case Qt::BackgroundRole:
            return std::ranges::binary_search(marked, order[index.row()]) ? theme().tint(theme().highlight, 0.22)
                                                                          : QVariant();
        default:
            return {};
        }
    }

    /// A text that is no number counts as a cost of 0, which is refused with the reason.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::EditRole || index.column() != CostColumn || value.toString() == textAt(index)) {
            return false;
        }
        return change(variableAt(index), TermsTable::tr("Set the Cost of a Change"),
                      [&](FeatureTerms& terms) { terms.changeCost = QLocale().toDouble(value.toString()); });
    }

    bool setFreedom(int variable, Freedom freedom) {
        return change(variable, TermsTable::tr("Set How a Feature May Change"),
                      [&](FeatureTerms& terms) { terms.freedom = freedom; });
    }

    void refresh() {
        const ProjectPtr next = document_.project();
        const bool sameRows = project && project->classifier.features == next->classifier.features;
        if (!sameRows) {
            beginResetModel();
            order.resize(next->classifier.features.size());
            std::iota(order.begin(), order.end(), 0);
        }
        project = next;
        names = document_.displayNames();
        if (!sameRows) {
            endResetModel();
        }
    }

    void setOrder(std::vector<int> features) {
        beginResetModel();
        order = std::move(features);
        endResetModel();
    }

private:
    static QVariant alignmentOf(int column) {
        return (Qt::AlignVCenter | (column == CostColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }

    /// What the user has set should stand out from the rest.
    bool isUsual(const QModelIndex& index) const {
        return index.column() == CostColumn ? termsOf(*project, variableAt(index)).changeCost == 1
                                            : freedomAt(index) == Freedom::Any;
    }

    QString textAt(const QModelIndex& index) const {
        // In the order of Freedom.
        const QStringList directions = {TermsTable::tr("either way"), TermsTable::tr("only up"),
                                        TermsTable::tr("only down"), TermsTable::tr("not at all")};
        switch (index.column()) {
        case NameColumn:
            return names[variableAt(index)];
        case DirectionColumn:
            return directions[static_cast<int>(freedomAt(index))];
        case CostColumn:
            return localNumber(termsOf(*project, variableAt(index)).changeCost, 6);
        default:
            return {};
        }
    }

    bool change(int variable, const QString& text, const std::function<void(FeatureTerms&)>& mutate) {
        if (names != document_.displayNames()) {
            return false; // the variables have changed, and the table has not caught up yet
        }
        const bool done = document_.edit(text, [&](Project& edited) {
            FeatureTerms terms = termsOf(edited, variable);
            mutate(terms);
            setTerms(edited, terms);
        });
        refresh(); // so that a second click builds on this one, however soon it comes
        return done;
    }

    Document& document_;
};

TermsTable::TermsTable(Document& document) : model_(new Model(document, this)) {
    identify(this, "changeTerms", tr("How each feature may change"));
    setAccessibleDescription(tr("Space locks a feature, chooses its direction or edits its cost."));
    setModel(model_);
    setSelectionMode(NoSelection);
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    connect(this, &QTableView::clicked, this, &TermsTable::act);
}

void TermsTable::refresh() {
    model_->refresh();
    const QFontMetrics metrics = fontMetrics();
    verticalHeader()->setDefaultSectionSize(metrics.height() + 8);
    const auto fit = [&](Column column, const QString& widest) {
        setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column),
                                        metrics.horizontalAdvance(widest) + metrics.height()));
    };
    fit(LockColumn, {});
    fit(DirectionColumn, tr("either way") + u' ');
    fit(CostColumn, QStringLiteral("00000"));
    viewport()->update();
}

void TermsTable::setPage(const ReasonPage& page) {
    concerned_.clear();
    for (int feature = 0; feature < std::ssize(page.request.terms); ++feature) {
        if (page.request.terms[feature].freedom == Freedom::Locked) {
            concerned_.push_back(feature);
        }
    }
    for (const ListedReason& reason : page.reasons) {
        concerned_.insert(concerned_.end(), reason.highlight.features.begin(), reason.highlight.features.end());
    }
    if (std::exchange(sortedFor_, page.answer->instance) != page.answer->instance && !underMouse()) {
        bringUp({});
    }
}

void TermsTable::bringUp(std::vector<int> features) {
    features.insert(features.end(), concerned_.begin(), concerned_.end());
    std::vector<int> order(model_->order.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::size_t> rank(order.size(), features.size());
    for (std::size_t place = features.size(); place-- > 0;) {
        rank[features[place]] = place;
    }
    std::ranges::stable_sort(order, {}, [&](int feature) { return rank[feature]; });
    if (order != model_->order) {
        model_->setOrder(std::move(order));
    }
    scrollToTop();
}

void TermsTable::setMarked(const FeatureSet& features) {
    model_->marked = features;
    viewport()->update();
}

int TermsTable::rowOf(int feature) const {
    return static_cast<int>(std::ranges::find(model_->order, feature) - model_->order.begin());
}

void TermsTable::act(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    if (index.column() == LockColumn) {
        model_->setFreedom(model_->variableAt(index),
                           model_->freedomAt(index) == Freedom::Locked ? Freedom::Any : Freedom::Locked);
    } else if (index.column() == DirectionColumn) {
        offerDirections(index);
    } else if (index.column() == CostColumn) {
        edit(index);
    }
}

void TermsTable::offerDirections(const QModelIndex& index) {
    const int variable = model_->variableAt(index);
    const QStringList states = toQt(model_->project->network[variable].states);
    auto* menu = new QMenu(this);
    menu->setObjectName("directionMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](Freedom freedom, const QString& text) {
        QAction* action = menu->addAction(plainMenuText(text), this, [this, variable, freedom, of = model_->project] {
            if (of == model_->project) {
                model_->setFreedom(variable, freedom);
            }
        });
        action->setCheckable(true);
        action->setChecked(freedom == model_->freedomAt(index));
    };
    add(Freedom::Any, tr("Either Way"));
    add(Freedom::OnlyUp, tr("Only Up, Towards %1").arg(states.last()));
    add(Freedom::OnlyDown, tr("Only Down, Towards %1").arg(states.first()));
    add(Freedom::Locked, tr("Not at All"));
    menu->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

void TermsTable::keyPressEvent(QKeyEvent* event) {
    const bool acts = event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (acts && state() != EditingState && currentIndex().isValid()) {
        act(currentIndex().siblingAtColumn(std::max<int>(currentIndex().column(), LockColumn)));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace oddscope::ui

#include "ui/panels/explain/reason_grid.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace oddscope::ui {

/// Its first row holds the lengths.
class ReasonGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    std::vector<FeatureSet> sets;
    std::vector<int> features;
    QStringList labels; ///< by place in `features`
    int differing = 0;  ///< how many of them some explanation lacks
    int chosenReason = -1;
    int chosenFeature = -1;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || sets.empty() ? 0 : static_cast<int>(features.size()) + 1;
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(sets.size());
    }

    /// -1 where the explanation lacks the row's feature.
    int featureAt(const QModelIndex& index) const {
        const int feature = index.row() > 0 ? features[index.row() - 1] : -1;
        return feature >= 0 && std::ranges::binary_search(sets[index.column()], feature) ? feature : -1;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const bool lengths = index.row() == 0;
        const int feature = featureAt(index);
        switch (role) {
        case Qt::DisplayRole:
            return lengths        ? QString::number(sets[index.column()].size())
                   : feature >= 0 ? QStringLiteral(u"•")
                                  : QString();
        case Qt::AccessibleTextRole:
            return lengths ? ReasonGrid::tr("%n feature(s)", nullptr, static_cast<int>(sets[index.column()].size()))
                   : feature >= 0 ? labels[index.row() - 1]
                                  : ReasonGrid::tr("not needed");
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        case Qt::ForegroundRole:
            return lengths || index.row() > differing ? theme().mutedText : theme().text;
        case Qt::BackgroundRole:
            return background(index, feature);
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal || section > labels.size()) {
            return QAbstractTableModel::headerData(section, orientation, role);
        }
        const QString label = section == 0 ? ReasonGrid::tr("Number of features") : labels[section - 1];
        const bool shared = section > differing && sets.size() > 1;
        switch (role) {
        case Qt::DisplayRole:
            return label;
        case Qt::ToolTipRole:
            return plainToolTip(shared ? label + u'\n' + ReasonGrid::tr("All the listed explanations have this.")
                                       : label);
        default:
            return {};
        }
    }

    void reset(const std::function<void()>& change) {
        beginResetModel();
        change();
        endResetModel();
    }

private:
    QVariant background(const QModelIndex& index, int feature) const {
        const Theme& look = theme();
        if (index.column() == chosenReason) {
            return look.tint(look.highlight, feature < 0 ? 0.15 : feature == chosenFeature ? 0.8 : 0.45);
        }
        if (feature < 0) {
            return {};
        }
        return index.row() > differing ? look.tint(look.mutedText, 0.12) : look.tint(look.accent, 0.18);
    }
};

ReasonGrid::ReasonGrid(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    setModel(model_);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setShowGrid(false);
    setTextElideMode(Qt::ElideNone);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(1);
        header->setHighlightSections(false);
    }
    verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->hide();
    connect(verticalHeader(), &QHeaderView::sectionClicked, this, [this](int row) {
        // The selected explanation stays if it has the feature. Otherwise the first that has it is meant.
        QModelIndex cell = model_->index(row, std::max(model_->chosenReason, 0));
        for (int column = 0; model_->featureAt(cell) < 0 && column < std::ssize(model_->sets); ++column) {
            cell = model_->index(row, column);
        }
        if (model_->featureAt(cell) >= 0) {
            setCurrentIndex(cell);
            chooseCurrent();
        }
    });
}

bool ReasonGrid::suits(const std::vector<ListedReason>& reasons) {
    constexpr std::size_t mostSentences = 8;
    constexpr std::size_t mostClauses = 6;
    return reasons.size() > mostSentences || std::ranges::any_of(reasons, [](const ListedReason& reason) {
               return reason.highlight.features.size() > mostClauses;
           });
}

const std::vector<int>& ReasonGrid::features() const {
    return model_->features;
}

void ReasonGrid::setReasons(const std::vector<ListedReason>& reasons, const Instance& instance,
                            const Wording& wording) {
    std::vector<FeatureSet> sets;
    std::vector<std::size_t> uses(instance.size());
    std::vector<int> features;
    for (const ListedReason& reason : reasons) {
        for (const int feature : sets.emplace_back(reason.highlight.features)) {
            if (uses[feature]++ == 0) {
                features.push_back(feature);
            }
        }
    }
    // The columns that are in view at first get the top rows for their differences.
    std::vector<std::ptrdiff_t> firstDifference(instance.size());
    for (const int feature : features) {
        const auto has = [feature](const FeatureSet& set) { return std::ranges::binary_search(set, feature); };
        firstDifference[feature] = std::ranges::find(sets, !has(sets.front()), has) - sets.begin();
    }
    std::ranges::stable_sort(features, {}, [&](int feature) { return firstDifference[feature]; });
    const auto differing = static_cast<int>(
        std::ranges::count_if(features, [&](int feature) { return sets.size() == 1 || uses[feature] < sets.size(); }));
    QStringList labels;
    for (const int feature : features) {
        labels.append(wording.finding(feature, instance[feature]));
    }
    if (sets != model_->sets || labels != model_->labels) {
        model_->reset([&] {
            model_->sets = std::move(sets);
            model_->features = std::move(features);
            model_->labels = labels;
            model_->differing = differing;
        });
        fitSections();
    }
}

void ReasonGrid::follow(int reason, int feature) {
    model_->chosenReason = reason;
    model_->chosenFeature = feature;
    if (reason >= 0 && currentIndex().column() != reason) {
        setCurrentIndex(model_->index(std::max(currentIndex().row(), 0), reason));
    }
    viewport()->update();
}

void ReasonGrid::chooseCurrent() {
    if (currentIndex().isValid()) {
        emit chosen(currentIndex().column(), model_->featureAt(currentIndex()));
    }
}

void ReasonGrid::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid()) {
        chooseCurrent();
    }
}

void ReasonGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && model_->chosenReason >= 0) {
        emit chosen(-1, -1);
        return;
    }
    const QModelIndex before = currentIndex();
    QTableView::keyPressEvent(event);
    if (currentIndex() != before || event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) {
        chooseCurrent();
    }
}

void ReasonGrid::fitSections() {
    const auto longest = std::ranges::max_element(model_->sets, {}, &FeatureSet::size);
    const QString length = QString::number(longest == model_->sets.end() ? 0 : longest->size());
    const int height = fontMetrics().height() + 5;
    verticalHeader()->setDefaultSectionSize(height);
    verticalHeader()->setMaximumWidth(width() * 11 / 20);
    horizontalHeader()->setDefaultSectionSize(std::max(height, fontMetrics().horizontalAdvance(length) + 9));
    updateGeometries();
}

void ReasonGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitSections();
}

void ReasonGrid::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitSections();
    }
}

} // namespace oddscope::ui

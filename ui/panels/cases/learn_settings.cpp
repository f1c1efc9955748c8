#include "ui/panels/cases/learn_settings.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include <algorithm>

namespace oddscope::ui {
namespace {

template <typename Choice>
void addChoices(QComboBox& box, std::initializer_list<std::pair<QString, Choice>> choices) {
    for (const auto& [text, choice] : choices) {
        box.addItem(text, static_cast<int>(choice));
    }
}

/// Nothing for "Automatic".
template <typename Choice>
std::optional<Choice> choiceOf(const QComboBox& box) {
    const QVariant choice = box.currentData();
    return choice.isValid() ? std::optional(static_cast<Choice>(choice.toInt())) : std::nullopt;
}

/// Only the automatic model can choose for itself.
void offerAutomatic(QComboBox& box, bool offered) {
    const QSignalBlocker quiet(box);
    if (const bool present = !box.itemData(0).isValid(); present && !offered) {
        box.removeItem(0);
    } else if (!present && offered) {
        const bool untouched = box.currentIndex() == 0;
        box.insertItem(0, LearnSettings::tr("Automatic"));
        box.setCurrentIndex(untouched ? 0 : box.currentIndex());
    }
}

QString aboutModel(Model model) {
    switch (model) {
    case Model::Naive:
        return LearnSettings::tr("The features are taken as independent given the class. It needs the fewest cases.");
    case Model::Tan:
        return LearnSettings::tr("Each feature may depend on one other. That often fits better, but needs more cases.");
    case Model::Kdb:
        return LearnSettings::tr("Each feature may depend on several others. That needs many cases.");
    default:
        return LearnSettings::tr("Tries several models and settings, and takes the most accurate.");
    }
}

} // namespace

LearnSettings::LearnSettings()
    : form_(new QFormLayout(this)), class_(named(new QComboBox, "learnClass", tr("Class to predict"))),
      moreClassesLabel_(hintLabel()), linking_(named(new QComboBox, "learnLinking", tr("Arcs among the classes"))),
      model_(named(new QComboBox, "learnModel", tr("Model"))), modelHint_(hintLabel()),
      parents_(named(new QSpinBox, "learnParents", tr("Features that each may depend on"))),
      smoothing_(named(new QDoubleSpinBox, "learnSmoothing", tr("Smoothing"))),
      shrinkage_(named(new QDoubleSpinBox, "learnShrinkage", tr("Shrinkage"))),
      cutting_(named(new QComboBox, "learnCutting", tr("How numbers are cut"))),
      intervals_(named(new QSpinBox, "learnIntervals", tr("Intervals"))),
      features_(named(new QComboBox, "learnFeatures", tr("Features"))),
      featureCount_(named(new QSpinBox, "learnFeatureCount", tr("Number of features"))) {
    class_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addChoices<bool>(*linking_, {{tr("Independent"), false}, {tr("Linked by arcs"), true}});
    addChoices<Model>(*model_, {{tr("Automatic"), Model::Auto},
                                {tr("Naive Bayes"), Model::Naive},
                                {tr("Tree-augmented (TAN)"), Model::Tan},
                                {tr("k-dependence"), Model::Kdb}});
    addChoices<Cutting>(*cutting_,
                        {{tr("By equal counts"), Cutting::EqualCounts}, {tr("By the class"), Cutting::ByClass}});
    addChoices<FeatureChoice>(*features_, {{tr("All useful columns"), FeatureChoice::All},
                                           {tr("Fewest, nearly as accurate"), FeatureChoice::Fewest},
                                           {tr("A number of them"), FeatureChoice::Count},
                                           {tr("Those that compile quickly"), FeatureChoice::Compilable}});
    parents_->setRange(2, mostFeatureParents);
    smoothing_->setRange(0, 1000);
    smoothing_->setSingleStep(0.5);
    smoothing_->setValue(Recipe().smoothing);
    shrinkage_->setRange(0, 1000);
    shrinkage_->setDecimals(0);
    intervals_->setRange(2, 50);
    intervals_->setValue(Recipe().intervals);
    featureCount_->setMinimum(1);
    addRows();

    connect(model_, &QComboBox::currentIndexChanged, this, [this] {
        const QSignalBlocker quiet(shrinkage_);
        shrinkage_->setValue(model() == Model::Kdb ? usualShrinkage : 0);
    });
    for (const QComboBox* box : {class_, linking_, model_, cutting_, features_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &LearnSettings::announce);
    }
    for (const QSpinBox* box : {parents_, intervals_, featureCount_}) {
        connect(box, &QSpinBox::valueChanged, this, &LearnSettings::announce);
    }
    for (const QDoubleSpinBox* box : {smoothing_, shrinkage_}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &LearnSettings::announce);
    }
    setFocusProxy(class_);
    showWhatApplies();
}

void LearnSettings::addRows() {
    form_->setContentsMargins({});
    form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form_->setVerticalSpacing(4);
    addRow(tr("&Class to predict"), class_, tr("To predict several, select their columns and click Predict Too."));
    form_->addRow(moreClassesLabel_);
    addRow(tr("The classes &are"), linking_,
           tr("Linked classes may depend on each other, which helps where some often come together."));
    addRow(tr("&Model"), model_, {});
    form_->addRow(modelHint_);
    addRow(tr("&Depends on at most"), parents_, parents_->accessibleName());
    addRow(tr("&Smoothing"), smoothing_,
           tr("Added to every count, so that what is not in the table is unlikely but not impossible."));
    addRow(tr("Shrin&kage"), shrinkage_,
           tr("Each row of a table starts from this many cases of the simpler model, so that a row with few cases of "
              "its own does no harm."));
    addRow(tr("Cut &numbers"), cutting_,
           tr("Into intervals with about equally many cases, or at the places where the class changes."));
    addRow(tr("&Intervals"), intervals_,
           tr("A column of numbers is cut into this many intervals, with about equally many cases in each."));
    addRow(tr("&Features"), features_,
           tr("Fewer features give shorter reasons. Each is chosen by what it adds to those already taken."));
    addRow(tr("Num&ber of features"), featureCount_, {});
}

void LearnSettings::addRow(const QString& text, QWidget* field, const QString& help) {
    form_->addRow(text, field);
    field->setToolTip(help.isEmpty() ? help : plainToolTip(help));
}

void LearnSettings::setTable(const Dataset& table) {
    const QSignalBlocker quiet(this);
    hasNumbers_ = std::ranges::any_of(table.columns, [](const DataColumn& one) { return one.numbers.size() > 2; });
    QStringList names;
    for (const DataColumn& column : table.columns) {
        names << toQt(column.name).simplified();
    }
    if (std::exchange(columnNames_, names) != names) {
        moreClasses_.clear();
        class_->clear();
        class_->addItems(names);
        class_->setCurrentIndex(likelyClassColumn(table));
        constexpr int usualCount = 10;
        featureCount_->setMaximum(std::max(class_->count() - 1, 1));
        featureCount_->setValue(usualCount);
    }
    showWhatApplies();
}

Model LearnSettings::model() const {
    return static_cast<Model>(model_->currentData().toInt());
}

int LearnSettings::mainClass() const {
    return class_->currentIndex();
}

LearnOptions LearnSettings::options() const {
    QList<int> classes = moreClasses_ + QList{mainClass()};
    std::ranges::sort(classes);
    LearnOptions result{
        .columns = {.classColumn = classes.first(), .moreClassColumns = {classes.begin(), classes.end()}},
        .model = model(),
        .features = static_cast<FeatureChoice>(features_->currentData().toInt()),
        .featureCount = featureCount_->value(),
        .cutting = choiceOf<Cutting>(*cutting_),
        .linkedClasses = choiceOf<bool>(*linking_)};
    if (form_->isRowVisible(intervals_)) {
        result.columns.intervals = intervals_->value();
    }
    if (model() != Model::Auto) {
        result.smoothing = smoothing_->value();
        result.shrinkage = shrinkage_->value();
        result.featureParents = parents_->value();
    }
    return result;
}

void LearnSettings::setPredicted(const QList<int>& columns, bool predicted) {
    for (const int column : columns) {
        moreClasses_.removeAll(column);
        if (predicted) {
            moreClasses_ << column;
        }
    }
    announce();
}

void LearnSettings::setFeatureCount(int count) {
    {
        const QSignalBlocker quiet(this);
        features_->setCurrentIndex(features_->findData(static_cast<int>(FeatureChoice::Count)));
        featureCount_->setValue(count);
    }
    announce();
}

void LearnSettings::showWhatApplies() {
    const bool automatic = model() == Model::Auto;
    offerAutomatic(*cutting_, automatic);
    offerAutomatic(*linking_, automatic);
    moreClasses_.removeAll(mainClass());
    moreClassesLabel_->setText(tr("Together with %n more column(s).", nullptr, static_cast<int>(moreClasses_.size())));
    modelHint_->setText(aboutModel(model()));
    for (const auto& [field, applies] : std::initializer_list<std::pair<QWidget*, bool>>{
             {moreClassesLabel_, !moreClasses_.isEmpty()},
             {linking_, !moreClasses_.isEmpty()},
             {parents_, model() == Model::Kdb},
             {smoothing_, !automatic},
             {shrinkage_, model() == Model::Tan || model() == Model::Kdb},
             {cutting_, hasNumbers_},
             {intervals_, hasNumbers_ && choiceOf<Cutting>(*cutting_) == Cutting::EqualCounts},
             {featureCount_, choiceOf<FeatureChoice>(*features_) == FeatureChoice::Count}}) {
        form_->setRowVisible(field, applies);
    }
}

void LearnSettings::announce() {
    showWhatApplies();
    emit changed();
}

} // namespace oddscope::ui

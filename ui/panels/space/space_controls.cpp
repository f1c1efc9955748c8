#include "ui/panels/space/space_controls.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/space/space_words.h"
#include "ui/plots/number_slider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace oddscope::ui {
namespace {

/// Calls `show` now and after every change.
void showNowAndLater(SpaceState& state, QObject* context, const std::function<void(const SpaceSettings&)>& show) {
    QObject::connect(&state, &SpaceState::changed, context, [&state, show] { show(state.settings()); });
    show(state.settings());
}

} // namespace

CaseControls::CaseControls(SpaceState& state) : case_(named(new QComboBox, "spaceCase", tr("The case of Table 1"))) {
    case_->addItems(QStringList(closedCases.size()));
    case_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    case_->setToolTip(plainToolTip(tr("The entry is a feature’s, for its observed state or another, or a class prior. "
                                      "It is compatible when the target agrees with its class states.")));
    auto* level = new NumberSlider("spaceLevel", tr("Level that counts as high"), {lowestLevel, highestLevel, 2, true});
    level->setMeaning(tr("The level above which a sensitivity value counts as high"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(16);
    row->addWidget(case_);
    row->addWidget(level, 1);

    connect(case_, &QComboBox::activated, this,
            [&state](int index) { state.change([index](SpaceSettings& now) { now.form = closedCases[index]; }); });
    connect(level, &NumberSlider::edited, this,
            [&state](double value) { state.change([value](SpaceSettings& now) { now.level = value; }); });
    showNowAndLater(state, this, [this, level](const SpaceSettings& now) {
        for (int index = 0; const ClosedCase form : closedCases) {
            const auto count =
                std::ranges::count(now.entries, form, [](const auto& entry) { return entry.closed.form; });
            const QString name = SpaceWords::caseName(form);
            case_->setItemText(index, now.entries.empty() ? name : QString("%1 (%L2)").arg(name).arg(count));
            if (form == now.form) {
                case_->setCurrentIndex(index);
            }
            ++index;
        }
        level->setValue(now.level);
    });
}

void CaseControls::setCaseVisible(bool visible) {
    case_->setVisible(visible);
}

TermControls::TermControls(SpaceState& state) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(16);
    for (int axis = 0; axis < 3; ++axis) {
        auto* slider =
            new NumberSlider(std::array{"spaceX0", "spaceP", "spaceQ"}[axis], SpaceWords::termSymbol(axis), {});
        grid->addWidget(slider, 0, axis);
        connect(slider, &NumberSlider::edited, this, [&state, axis](double value) {
            state.change([&](SpaceSettings& now) { now.terms.*termOfAxis[axis] = value; });
        });
        showNowAndLater(state, slider, [slider, axis](const SpaceSettings& now) {
            slider->setValue(now.terms.*termOfAxis[axis]);
            slider->setMeaning(SpaceWords::termMeaning(now.form.kind, axis));
        });
    }
    auto* verdict = named(headingLabel(), "spaceVerdict", {});
    grid->addWidget(verdict, 1, 0, 1, 3);
    showNowAndLater(state, verdict,
                    [verdict](const SpaceSettings& now) { verdict->setText(SpaceWords::verdict(now)); });
}

PartControls::PartControls(SpaceState& state) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    const std::array captions = {tr("Surface"), tr("Plane"), tr("High region"), tr("Slice"), tr("Entries")};
    for (int index = 0; const SpacePartName part : spacePartNames) {
        const QString& caption = captions[index++];
        auto* box = named(new QCheckBox(caption), (QByteArray(part.word) + "Shown").constData(), caption);
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this,
                [&state, part](bool on) { state.change([&](SpaceSettings& now) { now.parts.*part.shown = on; }); });
        showNowAndLater(state, box, [box, part](const SpaceSettings& now) { box->setChecked(now.parts.*part.shown); });
    }
    row->addStretch();
}

void PartControls::setSliceVisible(bool visible) {
    findChild<QWidget*>("sliceShown")->setVisible(visible);
}

void followSpaceChoices(Document& document, SpaceState& state) {
    document.navigation().space.follow(&state, [&state](const SpaceChoice& choice) {
        state.change([&](SpaceSettings& now) {
            now.form = choice.form.value_or(now.form);
            now.terms = choice.point.value_or(now.terms);
            now.level = choice.level;
            now.parts = choice.parts;
        });
    });
}

} // namespace oddscope::ui

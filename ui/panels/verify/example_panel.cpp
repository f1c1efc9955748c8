#include "ui/panels/verify/example_panel.h"

#include "core/explain/verify/pair_search.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/check_panel.h"

#include <QBoxLayout>
#include <QPushButton>

#include <numeric>

namespace oddscope::ui {
namespace {

constexpr int mostLetters = 150;

QString statesText(const Document& document, const Instance& instance, const std::vector<int>& features) {
    QStringList parts;
    for (const int feature : features) {
        const int variable = document.classifier().features[feature];
        parts << document.displayNames()[variable] + "\u00a0=\u00a0" +
                     toQt(document.network()[variable].states[instance[feature]]);
    }
    return parts.join(", ");
}

/// A long `whole` goes into the tooltip, and `brief` takes its place.
void setCaption(QLabel& label, const QString& whole, const QString& brief) {
    const bool fits = whole.size() <= mostLetters;
    label.setText(fits ? whole : brief);
    label.setToolTip(fits ? QString() : plainToolTip(whole));
}

} // namespace

void showPair(Document& document, const InstancePair& pair) {
    document.subject().setInstance(pair.first);
    document.pointing().setHighlight(
        {.kind = Highlight::Kind::Pair, .features = pair.differingFeatures(), .second = pair.second});
}

ExamplePanel::ExamplePanel(Document& document)
    : Panel(document, modelChanges | Change::Compilation | Change::Evidence | Change::Highlight),
      decisions_([&document] {
          return std::tuple(document.revision(modelChanges), document.subject().instance(),
                            document.pointing().highlight().second);
      }),
      first_(named(plainLabel(), "exampleFirst", {})), second_(named(headingLabel(), "exampleSecond", {})),
      swap_(named(new QPushButton(tr("Swap")), "swapPair", tr("Make the second instance the present one"))),
      explain_(named(new QPushButton(tr("Explain")), "explainExample", tr("Explain this instance"))) {
    identify(this, "example", tr("Example"));
    swap_->setToolTip(swap_->accessibleName());
    explain_->setToolTip(explain_->accessibleName());
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(first_);
    words->addWidget(second_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 4);
    layout->addLayout(words, 1);
    layout->addWidget(swap_, 0, Qt::AlignBottom);
    layout->addWidget(explain_, 0, Qt::AlignBottom);

    watch(decisions_);
    connect(swap_, &QPushButton::clicked, this, [&document] {
        if (document.pointing().highlight().kind == Highlight::Kind::Pair) {
            showPair(document, {document.pointing().highlight().second, document.subject().instance()});
        }
    });
    connect(explain_, &QPushButton::clicked, this, [&document] { document.navigation().show(View::Explain); });
}

void ExamplePanel::refresh(Changes /*changes*/) {
    const std::optional<Basis> basis = Basis::of(document());
    const bool whole = basis && document().subject().instanceIsWhole();
    const Highlight& highlight = document().pointing().highlight();
    const bool paired = whole && highlight.kind == Highlight::Kind::Pair;
    first_->setVisible(whole);
    second_->setVisible(paired);
    swap_->setVisible(paired);
    explain_->setVisible(whole);
    if (!whole) {
        return;
    }
    const auto decide = [of = *basis, first = document().subject().instance(),
                         second = paired ? highlight.second : Instance()](const Control& control) {
        return std::pair(decisionOn(of, first, control), second.empty() ? impossible : decisionOn(of, second, control));
    };
    const auto decisions = basis->diagram ? std::make_shared<const std::pair<int, int>>(decide(Control::none()))
                                          : decisions_.request(decide);
    if (decisions) {
        describe(decisions->first, paired ? std::optional(decisions->second) : std::nullopt);
    }
}

void ExamplePanel::describe(int decision, std::optional<int> secondDecision) {
    const Highlight& highlight = document().pointing().highlight();
    const QStringList& names = document().decisionNames();
    std::vector<int> order(document().classifier().features.size());
    std::iota(order.begin(), order.end(), 0);
    const CompilationPtr compilation = document().compilation();
    const QString states =
        statesText(document(), document().subject().instance(), compilation ? compilation->diagram->order() : order);
    if (decision == impossible) {
        setCaption(*first_, tr("This instance is impossible: %1.").arg(states), tr("This instance is impossible."));
    } else {
        setCaption(*first_, tr("The decision is “%1” for %2.").arg(names[decision], states),
                   tr("The decision on this instance is “%1”.").arg(names[decision]));
    }
    if (secondDecision) {
        const QString other = names.value(*secondDecision);
        setCaption(
            *second_,
            tr("It becomes “%1” with %2.").arg(other, statesText(document(), highlight.second, highlight.features)),
            tr("It becomes “%1” with other states of the marked features.").arg(other));
    }
}

} // namespace oddscope::ui

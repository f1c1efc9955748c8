#include "ui/panels/blocks/subclassifier_view.h"

#include "core/base/message.h"
#include "core/network/names.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/panels/blocks/interval_view.h"

#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr int quietMilliseconds = 200;
constexpr std::size_t mostNamed = 6;
constexpr int mostRows = 64;

QString jointStateName(const Network& network, const std::vector<int>& variables, std::size_t index) {
    const std::vector<int> states = jointStates(network, variables, index);
    QStringList names;
    for (std::size_t at = 0; at < states.size(); ++at) {
        names << toQt(network[variables[at]].states[states[at]]);
    }
    return names.join(u',');
}

} // namespace

QString variableList(const Network& network, const std::vector<int>& variables) {
    const std::vector<std::string> all = displayNames(network);
    QStringList names;
    for (const int variable : variables) {
        names << toQt(all[variable]);
    }
    return names.join(", ");
}

SubclassifierView::SubclassifierView()
    : heading_(named(headingLabel(), "subclassifierHeading", {})),
      given_(named(plainLabel(), "subclassifierGiven", {})),
      tables_(new LinkTable("subclassifierTables", tr("Tables of the subclassifier"))), interval_(new IntervalView),
      note_(named(hintLabel(), "subclassifierNote", {})),
      cancel_(named(new QPushButton(tr("Cancel")), "cancelSubclassifier", tr("Cancel"))),
      again_(named(new QPushButton(tr("Try Again")), "retrySubclassifier", tr("Try Again"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, given_, tables_, interval_, note_}) {
        layout->addWidget(part, part == tables_ ? 1 : 0);
    }
    for (QPushButton* button : {cancel_, again_}) {
        layout->addWidget(button, 0, Qt::AlignLeft);
        button->hide();
    }
    layout->addStretch();
    connect(cancel_, &QPushButton::clicked, this, [this] {
        showMessage(tr("Cancelled."));
        again_->show();
        again_->setFocus();
    });
    connect(again_, &QPushButton::clicked, this, [this] { ask(question_); });

    // A quick answer just replaces the last one, without a flicker.
    auto* quiet = new QTimer(this);
    quiet->setSingleShot(true);
    quiet->callOnTimeout(this, [this] {
        if (wanted_ && (chainJob_.running() || job_.running())) {
            showOnly(tr("Working out the subclassifier…"));
            cancel_->show();
        }
    });
    for (Job* job : {&chainJob_, &job_}) {
        connect(job, &Job::runningChanged, quiet, [quiet] { quiet->start(quietMilliseconds); });
        connect(job, &Job::failed, this, [this](const JobFailure& failure) { showMessage(failure.text); });
    }
}

void SubclassifierView::showMessage(const QString& text) {
    wanted_ = false;
    chainJob_.cancel();
    job_.cancel();
    showOnly(text);
}

void SubclassifierView::showOnly(const QString& text) {
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, given_, tables_, interval_, cancel_, again_}) {
        part->hide();
    }
    note_->setText(text);
}

void SubclassifierView::ask(Question question) {
    const bool sameModel = question.project == question_.project && question.blocks == question_.blocks;
    if (!sameModel) {
        chain_.reset();
        chainJob_.cancel();
    }
    const Question before = std::exchange(question_, std::move(question));
    const std::vector<int> earlier = earlierFeatures();
    const auto unchanged = [&](int feature) { return question_.instance[feature] == before.instance[feature]; };
    if (wanted_ && sameModel && question_.block == before.block && std::ranges::all_of(earlier, unchanged)) {
        return;
    }
    if (std::ranges::any_of(earlier, [&](int feature) { return question_.instance[feature] == unobserved; })) {
        showMessage(tr("The features of the earlier blocks need states. Click a node of the diagram."));
        return;
    }
    wanted_ = true;
    again_->hide();
    job_.cancel();
    if (chain_) {
        startSubclassifier();
    } else if (!chainJob_.running()) {
        startChain();
    }
}

std::vector<int> SubclassifierView::earlierFeatures() const {
    return featureOrder({question_.blocks->begin(), question_.blocks->begin() + question_.block});
}

void SubclassifierView::startChain() {
    chainJob_.start(
        [project = question_.project, blocks = question_.blocks](const Control& control) {
            return makeBlockChain(project->network, project->classifier, *blocks, control);
        },
        [this](BlockChain chain) {
            chain_ = std::make_shared<BlockChain>(std::move(chain));
            startSubclassifier();
        });
}

void SubclassifierView::startSubclassifier() {
    job_.start(
        [question = question_, chain = chain_](const Control& control) {
            return subclassifierAt(question.project->network, question.project->classifier, *chain, question.block,
                                   question.instance, control);
        },
        [this](const Subclassifier& found) { present(found); });
}

void SubclassifierView::present(const Subclassifier& found) {
    const Network& network = question_.project->network;
    const std::vector<std::string> names = displayNames(network);
    std::vector<std::string> known;
    for (const int feature : earlierFeatures()) {
        const int variable = question_.project->classifier.features[feature];
        known.push_back(names[variable] + " = " + network[variable].states[question_.instance[feature]]);
    }
    heading_->setText(tr("The subclassifier on entering block %1").arg(question_.block + 1));
    given_->setText(known.empty() ? tr("Nothing is known yet, so this is the whole classifier.")
                                  : tr("Known so far (u): %1.").arg(toQt(joinNames(known, mostNamed))));
    cancel_->hide();
    heading_->show();
    given_->show();
    tables_->setVisible(found.possible);
    interval_->setVisible(found.line.has_value());
    if (found.possible) {
        fillTable(found);
        explainLine(found);
    } else {
        note_->setText(tr("These states are impossible together, so there is no subclassifier."));
    }
}

void SubclassifierView::fillTable(const Subclassifier& found) {
    const Network& network = question_.project->network;
    const std::vector<int>& classes = question_.project->classifier.classes;
    // Where the class itself splits, the second table would only say that it equals itself.
    const std::size_t states =
        block().splitters == classes ? 0 : std::min<std::size_t>(found.splitterTable.front().size(), mostRows);
    QStringList headings{tr("Class c"), "P(c | u)"};
    QList<int> numeric{1};
    for (std::size_t state = 0; state < states; ++state) {
        numeric << static_cast<int>(headings.size());
        headings << QString("P(H = %1 | c, u)").arg(jointStateName(network, block().splitters, state));
    }
    tables_->setColumns(headings, 0, numeric);
    for (std::size_t row = 0; row < found.prior.size() && row < mostRows; ++row) {
        QStringList cells{jointStateName(network, classes, row), localProbability(found.prior[row])};
        for (std::size_t state = 0; state < states && found.prior[row] > 0; ++state) {
            cells << localProbability(found.splitterTable[row][state]);
        }
        tables_->addRow(cells);
    }
    tables_->fitHeight(6);
}

void SubclassifierView::explainLine(const Subclassifier& found) {
    const Network& network = question_.project->network;
    const Classifier& classifier = question_.project->classifier;
    QStringList sentences{tr("H is %1.").arg(variableList(network, block().splitters))};
    if (found.line) {
        const auto stateName = [&](int state) { return jointStateName(network, block().splitters, state); };
        interval_->setLine(
            *found.line, toQt(decisionNames(network, classifier)),
            QString("P(v | H = %1) / P(v | H = %2)").arg(stateName(1 - found.line->sign), stateName(found.line->sign)));
        sentences << (found.line->sampled ? tr("The dots are a sample of the instances v of the remaining features.")
                                          : tr("Each dot is an instance v of the remaining features."))
                  << tr("Every u of this sign whose coefficient γ lies in [α, β) divides them in the same way, and so "
                        "leads to the same node.");
    } else if (hasIntervals(network, classifier, block())) {
        sentences << tr("The decision no longer depends on its state, so the remaining features cannot change it and "
                        "there is no interval to draw.");
    } else {
        sentences << tr("Equivalence intervals need two decisions and an H with two states. Here the algorithm goes "
                        "through every instance instead.");
    }
    note_->setText(sentences.join(u' '));
}

} // namespace oddscope::ui

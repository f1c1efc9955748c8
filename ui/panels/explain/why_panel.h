#pragma once

#include "core/advice/probable_reason.h"
#include "core/advice/widened_reason.h"
#include "ui/document/panel.h"
#include "ui/document/weighing.h"

class QBoxLayout;
class QToolButton;

namespace oddscope::ui {

class Confidence;
class Headline;
class ReasonCard;
class WeightChart;
class Wording;

/// The decision in one look: a probable reason, the guarantee, and the weight of each finding.
class WhyPanel : public Panel {
    Q_OBJECT

public:
    explicit WhyPanel(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeReasons();
    QLayout* makeWeights();

    bool requireFindings(const Weighing::Ptr& weights);
    /// Where the instance comes from, and what else it takes to read the headline.
    QString circumstances() const;
    void foldWeights();
    void presentProbable(const WeighedFindings& weights, const Wording& wording);
    void presentGuarantee(const WeighedFindings& weights, const Wording& wording);
    QString guaranteeNote(const Answer& answer) const;
    void connectLessons();
    void chooseFinding(int feature);

    Answers& answers_;
    Weighing& weighing_;
    Confidence& confidence_;
    Steady<ProbableReason> probable_;
    Steady<WidenedReason> widened_;
    Weighing::Ptr charted_;
    bool showsEveryWeight_ = false;

    EmptyState* emptyState_ = nullptr;
    QToolButton* moreWeights_ = nullptr;
    Headline* headline_;
    ReasonCard* probableCard_;
    ReasonCard* guaranteeCard_;
    WeightChart* chart_;
    QBoxLayout* body_;
    ReasonCard* wantedCard_ = nullptr; ///< a lesson's choice, until its reason has come
};

} // namespace oddscope::ui

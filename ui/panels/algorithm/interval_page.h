#pragma once

#include "core/compile/blocks/subclassifier.h"
#include "ui/panels/algorithm/algorithm_page.h"

class QLabel;
class QPushButton;

namespace oddscope::ui {

class BlockWords;
class EdgeChooser;
class IntervalView;
class LinkTable;

/// The equivalence interval of a subclassifier, with the instances that another coefficient would decide otherwise.
class IntervalPage : public AlgorithmPage {
    Q_OBJECT

public:
    explicit IntervalPage(BlockStudy& study);

protected:
    void refresh(Changes changes) override;

private:
    void showLine(const RatioLine& line, const BlockOrder& blocks, const BlockWords& words);
    void listDots(const RatioLine& line, const std::vector<std::size_t>& changed, const std::vector<int>& order,
                  const BlockWords& words);

    EdgeChooser* chooser_;
    Derived<Subclassifier> found_;
    QLabel* note_;
    EmptyState* figure_;
    IntervalView* view_;
    QLabel* verdict_;
    QPushButton* reset_;
    LinkTable* dots_;
};

} // namespace oddscope::ui

#pragma once

#include "ui/panels/algorithm/algorithm_page.h"

namespace oddscope::ui {

class BlockWords;
class CodeListing;
class LinkTable;
class StepControls;

/// Steps through Algorithm 3, along a trace of the search for a block order.
class OrderPage : public AlgorithmPage {
    Q_OBJECT

public:
    /// `network` shows what is marked().
    OrderPage(BlockStudy& study, QWidget* network);

protected:
    void refresh(Changes changes) override;

private:
    QString story(const OrderTrace& trace, std::size_t index, const BlockWords& words) const;
    void markNetwork(const OrderTrace& trace, const OrderTrace::Step& step);

    Derived<OrderTrace> trace_;
    StepControls* controls_;
    CodeListing* code_;
    LinkTable* table_;
};

} // namespace oddscope::ui

#pragma once

#include "ui/panels/algorithm/algorithm_page.h"

class QLabel;

namespace oddscope::ui {

class EdgeChooser;
class LinkTable;

/// Figure 2 of Shih, Choi and Darwiche (2019): how the network turns into a subclassifier, and its two new tables.
class SubclassifierPage : public AlgorithmPage {
    Q_OBJECT

public:
    /// `network` shows what is marked().
    SubclassifierPage(BlockStudy& study, QWidget* network);

protected:
    void refresh(Changes changes) override;

private:
    EdgeChooser* chooser_;
    QLabel* heading_;
    LinkTable* tables_;
    QLabel* note_;
};

} // namespace oddscope::ui

#pragma once

#include "ui/panels/algorithm/block_study.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace oddscope::ui {

class LinkTable;

/// Chooses a subclassifier: the edge between two blocks, and the states u of the features before it. The parts are
/// named after the page, with "Edge" and "Known".
class EdgeChooser : public QWidget {
    Q_OBJECT

public:
    EdgeChooser(BlockStudy& study, const QWidget& page);

    /// `blocks` are those of the present classifier.
    void showBlocks(const BlockOrder& blocks);
    /// The block below the edge.
    std::size_t block() const { return block_; }
    /// u: from the present instance, with its first state for a feature that has none.
    const Instance& known() const { return known_; }

private:
    BlockStudy& study_;
    std::size_t block_ = 0;
    Instance known_;
    QStringList listed_; ///< in `edges_`
    QComboBox* edges_;
    LinkTable* table_;
    QLabel* hint_;
};

} // namespace oddscope::ui

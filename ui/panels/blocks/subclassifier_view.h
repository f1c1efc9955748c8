#pragma once

#include "core/compile/blocks/block_order.h"
#include "ui/document/compilation.h"
#include "ui/jobs/job.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPushButton;

namespace oddscope {
struct BlockChain;
struct Subclassifier;
} // namespace oddscope

namespace oddscope::ui {

class IntervalView;
class LinkTable;

/// The names of the variables, with commas between.
QString variableList(const Network& network, const std::vector<int>& variables);

/// The subclassifier at the upper edge of one block: its two new tables and its equivalence interval.
class SubclassifierView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::SubclassifierView)

public:
    SubclassifierView();

    struct Question {
        ProjectPtr project;
        std::shared_ptr<const BlockOrder> blocks; ///< of that project's classifier
        int block = 0;
        Instance instance;
    };
    void ask(Question question);
    /// Shows only `text`.
    void showMessage(const QString& text);

private:
    void showOnly(const QString& text);
    std::vector<int> earlierFeatures() const;
    void startChain();
    void startSubclassifier();
    void present(const Subclassifier& found);
    void fillTable(const Subclassifier& found);
    void explainLine(const Subclassifier& found);
    const Block& block() const { return (*question_.blocks)[question_.block]; }

    Question question_;
    bool wanted_ = false;
    /// All the inference, which a change of block or instance does not repeat.
    std::shared_ptr<const BlockChain> chain_;
    Job chainJob_;
    Job job_;
    QLabel* heading_;
    QLabel* given_;
    LinkTable* tables_;
    IntervalView* interval_;
    QLabel* note_;
    QPushButton* cancel_;
    QPushButton* again_;
};

} // namespace oddscope::ui

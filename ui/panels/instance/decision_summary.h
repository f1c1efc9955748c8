#pragma once

#include <QWidget>

#include <optional>

class QLabel;
class QTreeWidget;

namespace oddscope {
struct Answer;
}

namespace oddscope::ui {

class Document;

/// The instance's decision or guarantee, and a table with each decision's posterior and, apart from that, its number
/// of completions. Its height does not depend on the instance, so that the states below it stay under the pointer.
class DecisionSummary : public QWidget {
    Q_OBJECT

public:
    explicit DecisionSummary(QWidget* parent = nullptr);

    /// `answer` may be null. While `searching`, a better one may come. `conflict` says why an impossible instance is
    /// so, once that is known.
    void present(const Document& document, const Answer* answer, bool searching, const QString& conflict);

private:
    void presentWhole(const Document& document, const Answer* answer, bool searching);
    void presentPartial(const Document& document, const Answer* answer, bool searching);
    void presentTable(const Document& document, const Answer* answer);
    void setHeadline(const QString& text, std::optional<int> decision, const QString& detail);

    QLabel* marker_;
    QLabel* headline_;
    QLabel* detail_;
    QTreeWidget* table_;
};

} // namespace oddscope::ui

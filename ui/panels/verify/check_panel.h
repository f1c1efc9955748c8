#pragma once

#include "ui/document/answers.h"
#include "ui/document/panel.h"

#include <memory>
#include <vector>

class QVBoxLayout;

namespace oddscope {
class Verifier;
struct InstancePair;
} // namespace oddscope

namespace oddscope::ui {

class Banner;

/// The basis must outlive it.
std::unique_ptr<Verifier> verifierOf(const Basis& basis);

/// Of a whole instance; for a job.
int decisionOn(const Basis& basis, const Instance& instance, const Control& control);

/// A tab that asks one kind of question about the classifier, in the background, and asks again when that changes.
class CheckPanel : public Panel {
    Q_OBJECT

protected:
    /// `name` is the objectName, and the section of the manual's page. The first line of the panel is `promise`.
    CheckPanel(Document& document, const char* name, const QString& title, const QString& promise,
               Changes interests = {});

    /// For a question that the search cannot answer. `why` is shown while there is no diagram.
    void needWholeDiagram(const QString& why) { whyDiagram_ = why; }

    /// Where the question is put, and where the answer goes; that part is hidden while there is none.
    QVBoxLayout& controls() const { return *controls_; }
    QVBoxLayout& results() const { return *results_; }
    /// Puts a part that does its own work below the answer.
    void append(QWidget* part);

    /// Starts the work, through run() or runInSteps(), for basis().
    virtual void check() = 0;
    /// Shows the last answer, which is about the Document's present classifier.
    virtual void present() = 0;
    /// Brings the controls up to date, and returns whether the question is now another one.
    virtual bool updateQuestion() { return false; }

    /// Calls `keep(work(control))`, and then present().
    template <typename Work, typename Keep>
    void run(Work work, Keep keep) {
        answer_.request([work = std::move(work), keep](const Control& control) -> Keeping {
            return [keep, answer = work(control)] { keep(answer); };
        });
    }
    /// The same for work that takes a second argument, to which it may hand an answer for the time being.
    template <typename Answer, typename Work, typename Keep>
    void runInSteps(Work work, Keep keep) {
        answer_.request([work = std::move(work), keep](const Control& control, const Derived<Keeping>::Offer& offer) {
            const auto kept = [&](Answer answer) -> Keeping { return [keep, answer] { keep(answer); }; };
            return kept(work(control, [&](Answer early) { offer(kept(std::move(early))); }));
        });
    }
    /// Drops the answer, for when there is nothing to ask.
    void withdraw();
    /// For when the user changes the question in the panel.
    void askAgain();
    void showFailure(const JobFailure& failure);

    /// What the question is put to, and the compilation of its diagram if it has one.
    const std::optional<Basis>& basis() const { return basis_; }
    const CompilationPtr& compilation() const { return compilation_; }
    /// Whether the answer is about what the Document holds now.
    bool current() const;

    /// Each makes its argument the Document's instance, unless the classifier has moved on.
    void load(const std::vector<int>& instance);
    void load(const InstancePair& pair);

    void refresh(Changes changes) override;

private:
    /// Hands an answer to the panel that asked for it.
    using Keeping = std::function<void()>;

    QWidget* makeProgress();
    std::optional<Basis> presentBasis() const;
    bool requireBasis();

    int question_ = 0; ///< counts the questions that the user has put
    Derived<Keeping> answer_;
    std::shared_ptr<const Keeping> presented_;
    std::optional<Basis> basis_;
    CompilationPtr compilation_;
    QString whyDiagram_;
    EmptyState* emptyState_ = nullptr;
    QVBoxLayout* column_ = nullptr;
    QVBoxLayout* controls_;
    QVBoxLayout* results_;
    Banner* banner_;
};

} // namespace oddscope::ui

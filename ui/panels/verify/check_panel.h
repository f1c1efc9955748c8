#pragma once

#include "ui/document/panel.h"
#include "ui/jobs/derived.h"

#include <memory>
#include <vector>

class QVBoxLayout;

namespace oddscope {
struct InstancePair;
} // namespace oddscope

namespace oddscope::ui {

class Banner;
struct Compilation;

/// A tab that asks one kind of question about the diagram, in the background, and asks again when the diagram changes.
class CheckPanel : public Panel {
    Q_OBJECT

protected:
    /// `name` is the objectName, and the section of the manual's page. The first line of the panel is `promise`.
    CheckPanel(Document& document, const char* name, const QString& title, const QString& promise,
               Changes interests = {});

    /// Where the question is put, and where the answer goes; that part is hidden while there is none.
    QVBoxLayout& controls() const { return *controls_; }
    QVBoxLayout& results() const { return *results_; }

    /// Starts the work, through run(), for compilation().
    virtual void check() = 0;
    /// Shows the last answer, which is about the Document's present diagram.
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
    /// Drops the answer, for when there is nothing to ask.
    void withdraw();
    /// For when the user changes the question in the panel.
    void askAgain();
    void showFailure(const JobFailure& failure);

    const std::shared_ptr<const Compilation>& compilation() const { return compilation_; }
    /// Whether the answer is about what the Document holds now.
    bool current() const;

    /// Each makes its argument the Document's instance, unless the diagram has moved on.
    void load(const std::vector<int>& instance);
    void load(const InstancePair& pair);

    void refresh(Changes changes) override;

private:
    /// Hands an answer to the panel that asked for it.
    using Keeping = std::function<void()>;

    QWidget* makeProgress();

    int question_ = 0; ///< counts the questions that the user has put
    Derived<Keeping> answer_;
    std::shared_ptr<const Keeping> presented_;
    std::shared_ptr<const Compilation> compilation_;
    EmptyState* emptyState_ = nullptr;
    QVBoxLayout* controls_;
    QVBoxLayout* results_;
    Banner* banner_;
};

} // namespace oddscope::ui

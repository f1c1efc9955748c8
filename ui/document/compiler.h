#pragma once

#include "ui/document/compile_work.h"
#include "ui/jobs/job.h"

#include <QElapsedTimer>

namespace oddscope::ui {

/// Keeps a Document's diagram. It is a state machine: the document tells it what to aim at and reads its standing, and
/// it knows nothing of the document.
///
///     from        on                                               to
///     any         compile()                                        Compiling
///     any other   an edit, while compiles are quick                Following
///     any other   an edit, while they are not; or cancel()         Idle
///     any other   another order in the project                     Reordering
///     Idle        minimise()                                       Minimising
///     any         the end of its job                               Idle, and on as after an edit
class Compiler : public QObject {
    Q_OBJECT

public:
    /// The project as it is now.
    struct Aim {
        ProjectPtr project;
        bool valid = false;
        int gesture = 0;  ///< the edits of one gesture are compared with the diagram from before the first of them
        Instance example; ///< to be completed into an example, unless it is empty
    };

    Compiler();

    const CompileStanding& standing() const { return standing_; }
    CompileActivity activity() const { return standing_.activity; }
    void cancel();
    /// Looks for a smaller diagram of the same function, and keeps its order in the project as an edit.
    void minimise();
    bool canMinimise() const { return standing_.current && activity() == CompileActivity::Idle; }
    /// Why Compile gave no whole diagram, until the features or their numbering change; otherwise null.
    const Shortfall* shortfall() const { return memory_.shortfall ? &*memory_.shortfall : nullptr; }
    bool outOfReach() const { return memory_.shortfall.has_value(); }
    /// Compiles however long the cost model says that it takes. A limit is then a failure.
    void compileWhole();
    /// Compile begins nothing that the cost model gives more seconds of one core than this.
    void setReach(double seconds) { reach_ = seconds; }
    /// The project that the last compile, finished or not, was of.
    ProjectPtr attempted() const { return run_.project; }

    Method method() const { return standing_.nextByBlocks ? Method::Blocks : Method::Auto; }
    /// For the next compile.
    void setMethod(Method method);

    /// Whether edits are followed by themselves at present.
    bool live() const { return standing_.last && memory_.quickestSeconds < liveLimit_; }
    /// Edits are followed once a compile has taken less than this; 0 turns that off.
    void setLiveLimit(double seconds) { liveLimit_ = seconds; }

    // For the Document, which reads standing() after the first two

    void reset();
    void aimAt(Aim aim);
    void compile(const Instance& example);

signals:
    /// standing() has changed, but not within reset() or aimAt().
    void moved(const oddscope::ui::ExampleOffer& example = {});
    /// Comes after moved(), for a compile that was asked for, even one that has fallen short.
    void compiled();
    /// Minimising has ended. `variables` is empty when no order made the diagram smaller.
    void orderFound(const std::vector<int>& variables);
    void progressed(double shareDone);
    void failed(const oddscope::ui::JobFailure& failure);

private:
    /// What it has learned from this project's compiles.
    struct Memory {
        std::shared_ptr<CompileCache> cache = makeCompileCache();
        double quickestSeconds = 0; ///< since the last compile that was asked for; infinite once following proved slow
        int lastGesture = -1;
        std::vector<int> ownOrder;   ///< what the compiler chose, to go back to when the user's order is taken away
        std::vector<int> triedOrder; ///< the user's order as it was last compiled in or reordered to
        std::optional<Shortfall> shortfall;
    };
    /// The last compile that was started.
    struct Run {
        ProjectPtr project;
        QElapsedTimer clock;
    };

    /// The one place where the activity changes. It ends the job of the last one.
    void enter(CompileActivity next);
    /// Compares the last compilation with the aim, and enters the activity that closes the gap.
    void closeGap();
    void startCompile(CompileActivity kind, std::optional<double> mostSeconds = {});
    void startReordering();
    void adopt(CompilationPtr compilation, const ExampleOffer& example = {});
    void finishCompile(const CompileOutcome& outcome);
    void finishShort(const CompileOutcome& outcome);

    Job job_;
    double liveLimit_ = 0.3;
    double reach_ = 40;
    Aim aim_;
    CompileStanding standing_;
    Memory memory_;
    Run run_;
};

} // namespace oddscope::ui

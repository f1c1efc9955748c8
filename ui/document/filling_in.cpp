#include "ui/document/filling_in.h"

#include "core/reasoner/drawing.h"
#include "ui/document/answers.h"
#include "ui/document/document.h"

#include <QRandomGenerator>

namespace oddscope::ui {
namespace {

Job& fillingJobOf(Document& document) {
    const QString name = QStringLiteral("fillingIn");
    auto* job = document.findChild<Job*>(name, Qt::FindDirectChildrenOnly);
    if (!job) {
        job = new Job(&document);
        job->setObjectName(name);
        QObject::connect(&document, &Document::changed, job, [job](Changes changes) {
            if (changes.testAnyFlags(modelChanges | Change::Evidence)) {
                job->cancel();
            }
        });
        QObject::connect(job, &Job::failed, job,
                         [&document](const JobFailure& failure) { document.navigation().announce(failure.text); });
    }
    return *job;
}

} // namespace

void fillInTypicalStates(Document& document) {
    const std::optional<Basis> basis = Basis::of(document);
    if (!basis) {
        return;
    }
    fillingJobOf(document).start(
        [basis = *basis, partial = document.subject().instance()](const Control& control) {
            Random random(QRandomGenerator::global()->generate64());
            return drawCompletion(*basis.reasoner(), partial, random, control);
        },
        [&document](const Lookup& lookup) {
            if (lookup.found) {
                document.subject().setInstance(lookup.found->instance);
            } else {
                document.navigation().announce(Document::tr("No possible completion of these findings was found."));
            }
        });
}

} // namespace oddscope::ui

#include "core/base/error.h"
#include "tests/ui/support/harness.h"
#include "ui/jobs/busy.h"
#include "ui/jobs/derived.h"
#include "ui/jobs/job.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

using namespace oddscope;
using namespace oddscope::ui;
using namespace oddscope::testing;

namespace {

int workUntilStopped(const Control& control) {
    for (;;) {
        control.check();
        QThread::msleep(1);
    }
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void aDerivedValueIsStaleExactlyWhenItsKeyHasChanged() {
        int key = 2;
        const auto runs = std::make_shared<std::atomic<int>>(0);
        Derived<int> square([&] { return key; });
        const auto ask = [&] {
            return square.request([runs, number = key](const Control&) {
                ++*runs;
                return number >= 0 ? number * number : throw InputError(message("Cancelled."));
            });
        };
        QVERIFY(!ask() && square.running());
        QVERIFY(waitUntilIdle());
        QCOMPARE(*ask(), 4);
        QCOMPARE(runs->load(), 1);

        key = 3;
        QVERIFY(!square.current() && *square.latest() == 4);
        ask();
        key = 2; // before the answer for 3 has come
        square.cancelIfStale();
        QVERIFY(waitUntilIdle());
        QCOMPARE(*square.current(), 4);

        key = -1;
        ask();
        QVERIFY(waitUntilIdle());
        QVERIFY(square.failure() && !square.latest());
        key = 5;
        QVERIFY(!square.failure());
    }

    void worksOnAnotherThreadAndAnswersOnThisOne() {
        Job job;
        QList<QThread*> threads;
        job.start([](const Control&) { return QThread::currentThread(); },
                  [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        QVERIFY(job.running());
        settle();
        QVERIFY(!job.running());
        QVERIFY(threads.value(0) != thread());
        QCOMPARE(threads.value(1), thread());
    }

    void onlyTheNewestAnswers() {
        Job job;
        QList<int> answers;
        const auto keep = [&](int answer) { answers.append(answer); };
        job.start(workUntilStopped, keep);
        for (int number = 1; number <= 50; ++number) {
            job.start([number](const Control&) { return number; }, keep);
        }
        settle();
        QCOMPARE(answers, QList{50});
    }

    void streamedPartsStopAtCancel() {
        Job job;
        QList<int> parts;
        job.stream(
            [&](const Control&, const Job::Post& post) {
                for (int part = 1; part <= 5; ++part) {
                    post([&, part] {
                        parts.append(part);
                        if (part == 3) {
                            job.cancel();
                        }
                    });
                }
            },
            [&] { parts.append(0); });
        settle();
        QCOMPARE(parts, (QList{1, 2, 3}));
    }

    void destroyingTheLaneDoesNotWait() {
        const auto gate = std::make_shared<QSemaphore>();
        bool answered = false;
        {
            Job job;
            job.start([gate](const Control&) { return gate->tryAcquire(1, 60'000); }, [&](bool) { answered = true; });
        }
        gate->release();
        settle();
        QCOMPARE(gate->available(), 0);
        QVERIFY(!answered);
    }

    void failuresArriveAsText() {
        Job job;
        JobFailure failure;
        connect(&job, &Job::failed, this, [&](const JobFailure& given) { failure = given; });
        job.stream(
            [](const Control&, const Job::Post&) { throw LimitError(message("Too wide."), message("Drop it."), {4}); });
        settle();
        QCOMPARE(failure.text, "Too wide.");
        QCOMPARE(failure.advice, "Drop it.");
        QCOMPARE(failure.variablesToDrop, std::vector{4});

        job.stream([](const Control&, const Job::Post&) { throw FileError({"a.bif", 3, 7}, message("Odd.")); });
        settle();
        QCOMPARE(failure.text, "a.bif:3:7: Odd.");
        QVERIFY(!failure.limitReached);

        job.setTimeLimit(0.01);
        job.start(workUntilStopped, [](int) {});
        settle();
        QVERIFY(failure.limitReached);
    }
};

QTEST_MAIN(JobTest)
#include "job_test.moc"

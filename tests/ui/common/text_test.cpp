#include "tests/support/networks.h"
#include "ui/common/text.h"

#include <QTest>

#include <cmath>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void aPosteriorShowsItsSideOfTheThreshold() {
        QCOMPARE(localPosterior(0.49996, 0.5), "0.49996");
        QCOMPARE(localPosterior(0.5004, 0.5), "0.5004");
        QCOMPARE(localPosterior(0.73219, 0.5), "0.732");
        QCOMPARE(localThreshold(0.5), "0.50");
        QCOMPARE(localThreshold(0.499961), "0.499961");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(localPosterior(0.49996, 0.5), "0,49996");
        QCOMPARE(localPosterior(1.0001e-9, 1e-9), "1,0001e-09");
    }

    void aTieReadsAsItsThreshold() {
        QCOMPARE(localPosterior(0.5 - 1e-15, 0.5), "0.500");
        QCOMPARE(localPosterior(0.12345 - 1e-16, 0.12345), "0.12345");
    }

    void whatIsPrintedComparesAsTheNumbersDo() {
        Random random(1);
        for (int round = 0; round < 5000; ++round) {
            const double scale = std::pow(10.0, -random.below(8)) * (1 + random.below(9998)) / 10000;
            const double high = round % 2 == 0 ? scale : 1 - scale;
            const double low = high * (1 - (1 + random.below(9)) * std::pow(10.0, -1 - random.below(11)));
            QVERIFY(localPosterior(low, high).toDouble() < localPosterior(high, low).toDouble());
            QVERIFY(localPosterior(low, high).toDouble() < localThreshold(high).toDouble());
            QVERIFY(localPosterior(high, low).toDouble() > localThreshold(low).toDouble());
        }
    }

    void thePosteriorsShowWhatTheRuleTakes() {
        const Network network = sketchNetwork("A->B[3]");
        const Classifier threshold{.classes = {0}, .threshold = 0.7, .positiveState = 0};
        QCOMPARE(localPosteriors(network, threshold, {0.6999, 0.3001}), (QStringList{"0.6999", "0.3001"}));
        const Classifier mostProbable = makeClassifier(network, {1}, {0});
        QCOMPARE(localPosteriors(network, mostProbable, {0.39999, 0.40001, 0.2}),
                 (QStringList{"0.39999", "0.40001", "0.200"}));
        QCOMPARE(localPosteriors(network, mostProbable, {1.0 / 3, 1.0 / 3, 1.0 / 3}), QStringList(3, "0.333"));
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"

#include "tests/import/Importing.h"

namespace brickloop {

/// Real XAML against Silverlight's screenshots, and against values worked out from what each file says.
class CorpusXamlTest : public QObject {
    Q_OBJECT

    static Brought sample(const QString& name) { return Brought(corpusPath("xaml/" + name + ".xaml")); }

private Q_SLOTS:
    void initTestCase() { NEED_CORPUS(); }

    void everyFileDrawsSomethingAndEveryStoryboardHasTracks_data() { addCorpusRows("xaml", {"*.xaml"}); }
    void everyFileDrawsSomethingAndEveryStoryboardHasTracks()
    {
        QFETCH(QString, path);
        const Brought xaml(path);
        const QImage shown = xaml.picture();
        QVERIFY(agreement(shown, plainImage(shown.size(), Qt::transparent), 0) < 1);
        for (const Storyboard& storyboard : xaml.drawing().storyboards)
            QVERIFY2(!storyboard.tracks.empty(), storyboard.name.c_str());
        QVERIFY2(!xaml.notes.contains("The animation"), qPrintable(xaml.notes));
    }

    void stillsMatchSilverlight_data() { addCorpusRows("xaml/moon/masters", {"*.png"}); }
    void stillsMatchSilverlight()
    {
        QFETCH(QString, path);
        const Brought xaml = sample("moon/" + QFileInfo(path).fileName().remove("Master.png"));
        const QImage shown = flattened(xaml.picture({}, 0, Rect{0, 0, 500, 500}));
        const QImage master(path);
        const double share = agreement(shown, master, 32);
        qInfo("%.2f%% of the pixels agree", share * 100);
        QVERIFY(share >= 0.99);
        // Most of each screenshot is white, so a blank picture must do far worse.
        QVERIFY(1 - share < (1 - agreement(plainImage(master.size(), Qt::white), master, 32)) / 5);
    }

    void shapesAreWhereTheirAnimationsPutThem_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("measure");
        QTest::addColumn<QList<QPointF>>("values");
        const auto row = [](const char* file, const char* part, const char* measure, const QList<QPointF>& values) {
            QTest::addRow("%s %s %s", file, part, measure) << file << part << measure << values;
        };
        // Each pair is a time and a value. A stroke lies inside its shape, so that the outline is smaller by it.
        row("moon/test-animation-begintimes", "BoxedBox", "width", {{0, 98}, {2, 198}, {6, 298}, {10, 198}, {14, 98}});
        row("moon/test-animation-begintimes", "BoxedBox", "height", {{2, 98}, {6, 198}, {10, 298}, {14, 198}});
        row("moon/test-animation-hold-stop-speed", "rect", "left", {{0.5, 10}, {1, 100}, {1.5, 155}, {2.5, 10}});
        row("moon/test-animation-nested-storyboard", "rect1", "left", {{1.5, 10}, {3.5, 80}, {6, 150}});
        row("moon/test-animation-nested-storyboard", "rect2", "left", {{1.5, 10}, {3.5, 105}, {6, 200}});
        row("moon/test-animation-only-from", "rect", "left", {{0.5, 400}, {1, 10}, {2.5, 205}, {5, 400}});
        row("moon/test-double-keyspline-animation", "MovingEllipse", "left",
            {{2.5, 50}, {5, 100}, {10, 400}, {16, 250}});
        row("easing/bounceease", "myRectangle", "height", {{0, 30}, {1.2, 200}, {1.8, 115}, {3, 200}});
        row("easing/easingfunctiondoublekeyframe", "myRectangle", "height", {{1, 51.25}, {2, 30}, {6, 200}});
        row("easing/SlideUpFadeOut", "Rectangle", "top", {{0, 0}, {0.125, -190.515}, {0.25, -200}});
        row("wpf-samples/AnimationTargetValuesExample", "fromToAnimatedRectangle", "width", {{0, 50}, {5, 175}});
        row("wpf-samples/AnimationTargetValuesExample", "toAnimatedRectangle", "width", {{0, 100}, {5, 200}});
        row("wpf-samples/AnimationTargetValuesExample", "byAnimatedRectangle", "width", {{0, 100}, {5, 250}});
        row("wpf-samples/AnimationTargetValuesExample", "fromByAnimatedRectangle", "width", {{0, 50}, {5, 200}});
        row("wpf-samples/AnimationTargetValuesExample", "fromAnimatedRectangle", "width", {{0, 50}, {5, 75}});
        row("wpf-samples/AutoReverseExample", "autoReverseRectangleWithRepeats", "width",
            {{3, 250}, {6, 400}, {9, 100}});
        row("wpf-samples/AutoReverseExample", "complexAutoReverseExample", "width",
            {{2.5, 175}, {4.5, 325}, {7.5, 175}});
        row("wpf-samples/AutoReverseExample", "autoReverseRectangle", "left", {{0, 20}, {1, 20}});
        row("wpf-samples/BeginTimeExample", "delayedAnimationWithDelayedParentRectangle", "width",
            {{9, 20}, {11, 210}});
        row("wpf-samples/RepeatBehaviorExample", "foreverRepeatingRectangle", "width", {{101, 175}});
        row("wpf-samples/RepeatBehaviorExample", "fourSecondsRepeatingRectangle", "width", {{3, 175}, {5, 300}});
        row("wpf-samples/RepeatBehaviorExample", "halfRepeatingRectangle", "width", {{5, 175}});
        row("wpf-samples/InterpolationMethodsExample", "linearKeyFrameRectangle", "left", {{3.5, 277.5}, {8.5, 372.5}});
        row("wpf-samples/InterpolationMethodsExample", "discreteKeyFrameRectangle", "left",
            {{6.9, 32.5}, {8.5, 522.5}});
        row("wpf-samples/KeytimesExample", "KeyFrameRectangleUsingPercentage", "left", {{3, 122.5}, {7, 422.5}});
        row("wpf-samples/KeytimesExample", "KeyFrameRectangleUsingUniform", "left", {{10.0 / 3, 122.5}, {5, 222.5}});
        row("wpf-samples/KeytimesExample", "KeyFrameRectangleUsingPaced", "left", {{0, 122.5}, {5, 322.5}});
        row("wpf-samples/PointAnimationUsingKeyFramesExample", "Path", "left",
            {{0.25, 150}, {0.9, 100}, {1, 400}, {4, 200}});
    }
    void shapesAreWhereTheirAnimationsPutThem()
    {
        QFETCH(QString, file);
        QFETCH(QString, part);
        QFETCH(QString, measure);
        QFETCH(QList<QPointF>, values);
        const Brought xaml = sample(file);
        for (const QPointF value : values) {
            const QRectF box = xaml.boxOf(part.toStdString(), xaml.drawing().storyboards.at(0).name, value.x());
            const double actual = measure == "left"    ? box.left()
                                  : measure == "top"   ? box.top()
                                  : measure == "width" ? box.width()
                                                       : box.height();
            QVERIFY2(std::abs(actual - value.y()) < 0.01, qPrintable(QString("%1 at %2 s").arg(actual).arg(value.x())));
        }
    }

    void coloursBlendAsInSilverlight()
    {
        const Brought xaml = sample("moon/test-color-animation");
        const QImage half = xaml.picture(xaml.game.types.at(0)->storyboard, 15, Rect{0, 0, 300, 300});
        VERIFY_NEAR(half.pixelColor(50, 50), QColor(128, 0, 128));
        VERIFY_NEAR(half.pixelColor(200, 200), QColor(128, 192, 0));
    }

    void keyFramesPlayInOrderOfTime()
    {
        const Brought xaml = sample("moon/test-color-animation-using-keyframes");
        for (const auto& [time, color] :
             {std::pair{0.5, "red"}, {1.5, "gray"}, {2.5, "purple"}, {3.5, "red"}, {9.0, "purple"}})
            VERIFY_NEAR(xaml.picture("Loaded", time, Rect{0, 0, 99, 99}).pixelColor(50, 50), QColor(color));
    }

    void clockHandsKeepTheirPace()
    {
        const Brought xaml = sample("moon/glassyclock");
        const Storyboard& clock = xaml.drawing().storyboards.at(0);
        std::set<int> degreesInTenSeconds;
        for (const Track& track : clock.tracks)
            degreesInTenSeconds.insert(qRound(1000 * (xaml.posed(track.part, clock.name, 10).rotation -
                                                      xaml.posed(track.part, clock.name, 0).rotation)));
        QVERIFY(degreesInTenSeconds == std::set({83, 1000, 60'000}));
    }
};

BRICKLOOP_SUITE(CorpusXamlTest)

} // namespace brickloop

#include "CorpusXamlTest.moc"

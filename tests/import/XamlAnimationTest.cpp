#include "tests/import/Importing.h"

namespace brickloop {

class XamlAnimationTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Brought xaml(const QByteArray& text) const { return Brought(m_scratch.write("Art.xaml", text)); }

    /// The storyboard is called Go, and plays on the element called It.
    Brought animated(const QByteArray& timelines, const QByteArray& elements, const QByteArray& panel = "Canvas") const
    {
        return xaml("<" + panel + " Width='100' Height='100'><" + panel + ".Resources><Storyboard x:Key='Go' " +
                    "Storyboard.TargetName='It'>" + timelines + "</Storyboard></" + panel + ".Resources>" + elements +
                    "</" + panel + ">");
    }

    static QByteArray to(const QByteArray& path, const QByteArray& value, const QByteArray& type = "Double")
    {
        return "<" + type + "Animation Storyboard.TargetProperty='" + path + "' To='" + value + "'/>";
    }

private Q_SLOTS:
    void timelinesGiveTheirValues_data()
    {
        QTest::addColumn<QByteArray>("timeline");
        QTest::addColumn<QList<QPointF>>("values");
        const auto row = [](const char* name, const QByteArray& timeline, const QList<QPointF>& values) {
            QTest::newRow(name) << timeline << values;
        };
        const auto run = [](const QByteArray& settings) {
            return "<DoubleAnimation From='0' To='100' " + settings + "/>";
        };
        const auto keys = [](const QByteArray& settings, const QByteArray& frames) {
            return "<DoubleAnimationUsingKeyFrames " + settings + ">" + frames + "</DoubleAnimationUsingKeyFrames>";
        };
        const auto key = [](const QByteArray& time, const QByteArray& value) {
            return "<LinearDoubleKeyFrame KeyTime='" + time + "' Value='" + value + "'/>";
        };
        // Each pair is a time and Canvas.Left, which is 10 at rest. The first seven rows are WPF's own clock tests.
        row("reverse and repeat", run("Duration='0:0:25' RepeatBehavior='2x' AutoReverse='True'"),
            {{5, 20}, {25, 100}, {30, 80}, {55, 20}, {110, 0}});
        row("part of a pass", run("Duration='0:0:10' RepeatBehavior='0.7x'"), {{6, 60}, {9, 70}});
        row("repeat for a time", run("Duration='0:0:4' RepeatBehavior='0:0:2'"), {{1, 25}, {3, 50}});
        row("speed", run("Duration='0:0:8' SpeedRatio='2'"), {{1, 25}, {5, 100}});
        row("acceleration", run("Duration='0:1:40' AccelerationRatio='.4'"), {{10, 1.5625}, {20, 6.25}, {40, 25}});
        row("stop", "<Storyboard Duration='0:0:8'>" + run("Duration='0:0:4' FillBehavior='Stop'") + "</Storyboard>",
            {{3, 75}, {4, 10}});
        row("begin times add",
            "<ParallelTimeline BeginTime='0:0:1'>" + run("BeginTime='0:0:1' Duration='0:0:4'") + "</ParallelTimeline>",
            {{1.5, 10}, {3, 25}, {5, 75}});
        row("a group lasts as long as its longest child",
            "<Storyboard RepeatBehavior='Forever'>" + run("") +
                "<DoubleAnimation Storyboard.TargetProperty='Opacity' To='0' Duration='0:0:3'/></Storyboard>",
            {{2.5, 100}, {3.5, 50}});
        row("to", "<DoubleAnimation To='30'/>", {{0.5, 20}});
        row("from", "<DoubleAnimation From='30'/>", {{0.25, 25}, {2, 10}});
        row("by", "<DoubleAnimation By='-30'/>", {{0.5, -5}});
        row("from by", "<DoubleAnimation From='50' By='30'/>", {{0.5, 65}});
        row("at once", "<DoubleAnimation To='30' Duration='0'/>", {{0, 30}});
        row("back to rest", "<DoubleAnimation To='30'/><DoubleAnimation BeginTime='0:0:2' To='10'/>",
            {{2.5, 20}, {4, 10}});
        row("additive", run("IsAdditive='True'"), {{0.5, 60}});
        row("cumulative", run("IsCumulative='True' RepeatBehavior='3x'"), {{2.5, 250}});
        row("two hours", run("Duration='2:00:00' RepeatBehavior='Forever'"), {{1800, 25}});
        row("uniform", keys("Duration='0:0:4'", key("Uniform", "20") + key("Uniform", "100")), {{2, 20}, {3, 60}});
        row("paced", keys("Duration='0:0:4'", key("Paced", "0") + key("Paced", "25") + key("Paced", "100")),
            {{1, 25}, {2, 50}});
        row("percent", keys("Duration='0:0:4'", key("25%", "20") + key("50%", "0")), {{1.5, 10}, {3, 0}});
        row("spline",
            keys("", key("0", "-250") + "<SplineDoubleKeyFrame KeyTime='0:0:5' Value='250' "
                                        "KeySpline='0.1123555056179775,0.657303370786517 0.8370786516853934 0.5'/>"),
            {{1.2655407, -37.155}, {2.6158773, 39.679}});
        row("no spline", keys("", "<SplineDoubleKeyFrame KeyTime='0:0:2' Value='30'/>"), {{0.5, 15}});
        for (const auto& [function, quarter] : {std::pair{"QuadraticEase", 43.75},
                                                {"CubicEase EasingMode='EaseIn'", 1.5625},
                                                {"SineEase EasingMode='EaseInOut'", 14.6447},
                                                {"CircleEase", 66.1438},
                                                {"ExponentialEase", 45.5054},
                                                {"BackEase", 110.8455},
                                                {"ElasticEase", 82.9813},
                                                {"BounceEase", 47.2656},
                                                {"QuarticEase", 68.3594},
                                                {"QuinticEase", 76.2695},
                                                {"PowerEase Power='0.5' EasingMode='EaseIn'", 50.0}})
            row(function,
                "<DoubleAnimation From='0' To='100'><DoubleAnimation.EasingFunction><" + QByteArray(function) +
                    "/></DoubleAnimation.EasingFunction></DoubleAnimation>",
                {{0.25, quarter}});
    }
    void timelinesGiveTheirValues()
    {
        QFETCH(QByteArray, timeline);
        QFETCH(QList<QPointF>, values);
        const Brought art =
            animated("<Storyboard Storyboard.TargetProperty='(Canvas.Left)'>" + timeline + "</Storyboard>",
                     "<Rectangle Name='It' Canvas.Left='10' Width='8' Height='8'/>");
        for (const QPointF value : values)
            VERIFY_NEAR(art.boxOf("It", "Go", value.x()), QRectF(value.y(), 0, 8, 8));
    }

    void blendsPathsFindTransformsInAnyOrder()
    {
        const Brought art = animated(
            to("(UIElement.RenderTransform).(TransformGroup.Children)[0].\n (TranslateTransform.X)", "30") +
                to("(UIElement.RenderTransform).(TransformGroup.Children)[1].(RotateTransform.Angle)", "90") +
                to("Canvas.Top", "7"),
            R"(<Rectangle Name="It" Width="20" Height="10" RenderTransformOrigin="0.5,0.5"><Rectangle.RenderTransform>
               <TransformGroup><TranslateTransform/><RotateTransform/></TransformGroup></Rectangle.RenderTransform></Rectangle>)");
        VERIFY_NEAR(art.boxOf("It", "Go", 1), QRectF(5, 32, 10, 20));
    }

    void blendsUsualGroupIsOnePart()
    {
        const Brought art = animated(to("(UIElement.RenderTransform).(CompositeTransform.ScaleX)", "2") +
                                         to("RenderTransform.Rotation", "90") + to("RenderTransform.TranslateY", "5"),
                                     R"(<Ellipse Name="It" Width="20" Height="10" RenderTransformOrigin="0.5,0.5">
                                        <Ellipse.RenderTransform><CompositeTransform/></Ellipse.RenderTransform></Ellipse>)");
        VERIFY_NEAR(art.boxOf("It", "Go", 1), QRectF(5, -10, 10, 40));
        QCOMPARE(art.drawing().parts.at(0).kind, Part::Kind::Ellipse);
        QCOMPARE(art.drawing().storyboards.at(0).tracks.size(), 3U);
    }

    void sizeAndPlaceChangeTogether()
    {
        for (const char* shape : {"Rectangle", "Path Stretch='Fill' Data='M5,5h1v1z'"}) {
            const Brought art = animated(to("Width", "60") + to("(Canvas.Left)", "40"),
                                         "<" + QByteArray(shape) + " Name='It' Width='20' Height='10'/>");
            VERIFY_NEAR(art.boxOf("It", "Go", 0.5), QRectF(20, 0, 40, 10));
        }
    }

    void neighboursInAStackMakeRoom()
    {
        const Brought art =
            animated(to("Height", "30") +
                         "<DoubleAnimation Storyboard.TargetName='Second' Storyboard.TargetProperty='Height' By='-4'/>",
                     "<Rectangle Name='It' Height='10'/><Rectangle Name='Second' Height='10'/><Rectangle Name='Last' "
                     "Height='5'/>",
                     "StackPanel");
        VERIFY_NEAR(art.boxOf("Second", "Go", 0.5), QRectF(0, 20, 100, 8));
        VERIFY_NEAR(art.boxOf("Last", "Go", 0.5), QRectF(0, 28, 100, 5));
    }

    void stopsOfOneGradientChangeApart()
    {
        const Brought art =
            animated(to("(Shape.Fill).(GradientBrush.GradientStops)[0].(GradientStop.Color)", "Blue", "Color") +
                         to("Fill.GradientStops[1].Offset", "0.5") + to("Fill.EndPoint", "0.5,0", "Point"),
                     R"(<Rectangle Name="It" Width="20" Height="20"><Rectangle.Fill><LinearGradientBrush EndPoint="1,0">
                                        <GradientStop Color="Red"/><GradientStop Color="White" Offset="1"/></LinearGradientBrush></Rectangle.Fill></Rectangle>)");
        const Paint half = art.posed("It", "Go", 0.5).fill;
        QCOMPARE(half.stops.at(0).color, (Color{128, 0, 128}));
        QCOMPARE(half.stops.at(1).offset, 0.75);
        QCOMPARE(half.geometry.at(2), 0.75);
    }

    void aNamedResourceChangesEveryUseButAPathOnlyOne()
    {
        const Brought art = xaml(R"(<Canvas><Canvas.Resources><SolidColorBrush x:Name="Ink" Color="Red"/>
            <Storyboard x:Name="Both"><ColorAnimation Storyboard.TargetName="Ink" Storyboard.TargetProperty="Color" To="Blue"/></Storyboard>
            <Storyboard x:Name="One"><ColorAnimation Storyboard.TargetName="A" Storyboard.TargetProperty="Stroke.Color" To="Blue"/></Storyboard>
            </Canvas.Resources><Ellipse Name="A" Fill="{StaticResource Ink}" Stroke="{StaticResource Ink}"/>
            <Ellipse Name="B" Fill="{StaticResource Ink}"/></Canvas>)");
        const Color blue{0, 0, 255};
        QVERIFY(art.posed("A", "Both", 1).fill.color == blue && art.posed("B", "Both", 1).fill.color == blue);
        QVERIFY(art.posed("A", "One", 1).stroke.color == blue && art.posed("B", "One", 1).fill.color != blue);
    }

    void visualStatesShowAndHide()
    {
        const Brought art =
            xaml(R"xaml(<Grid Width="9" Height="9"><vsm:VisualStateManager.VisualStateGroups><vsm:VisualStateGroup>
            <vsm:VisualState x:Name="Idle"><Storyboard/></vsm:VisualState>
            <vsm:VisualState x:Name="Hit"><vsm:VisualState.Storyboard><Storyboard>
              <ObjectAnimationUsingKeyFrames Storyboard.TargetName="Flash" Storyboard.TargetProperty="(UIElement.Visibility)">
                <DiscreteObjectKeyFrame KeyTime="0:0:1"><DiscreteObjectKeyFrame.Value><Visibility>Visible</Visibility>
                </DiscreteObjectKeyFrame.Value></DiscreteObjectKeyFrame>
                <DiscreteObjectKeyFrame KeyTime="0:0:2" Value="{x:Static Visibility.Collapsed}"/>
              </ObjectAnimationUsingKeyFrames></Storyboard></vsm:VisualState.Storyboard></vsm:VisualState>
            </vsm:VisualStateGroup></vsm:VisualStateManager.VisualStateGroups>
            <Rectangle Name="Flash" Fill="Red" Visibility="Collapsed"/></Grid>)xaml");
        QCOMPARE(namesOf(art.drawing().storyboards), (Names{"Idle", "Hit"}));
        for (const auto& [time, alpha] : {std::pair{0.9, 0}, {1.0, 255}, {2.0, 0}})
            QCOMPARE(art.picture("Hit", time).pixelColor(4, 4).alpha(), alpha);
        QCOMPARE(art.imported.notes.size(), 1U);
    }

    void allThatStartsOnLoadPlaysOnTheSprite()
    {
        const auto fading = [](const QByteArray& name, const QByteArray& timing) {
            return "<Ellipse Name='" + name + "'><Ellipse.Triggers><EventTrigger><BeginStoryboard><Storyboard " +
                   timing + ">" + to("Opacity", "0") +
                   "</Storyboard></BeginStoryboard></EventTrigger></Ellipse.Triggers></Ellipse>";
        };
        const Brought art =
            xaml("<Canvas>" + fading("A", "RepeatBehavior='Forever'") + fading("B", "BeginTime='0:0:2'") + "</Canvas>");
        const std::string playing = art.game.types.at(0)->storyboard;
        QCOMPARE(art.posed("A", playing, 2.25).opacity, 0.75);
        QCOMPARE(art.posed("B", playing, 2.5).opacity, 0.5);
    }

    void animationsThatCannotComeAcrossAreListedAndKeepTheirTime()
    {
        const Brought art = animated(
            "\n" + to("X2", "50") + "\n" + to("Effect.Radius", "5") + "\n" + to("Tilt", "5") +
                "\n<DoubleAnimation Storyboard.TargetName='Gone' Duration='0:0:3'/>\n<DoubleAnimationUsingPath/>",
            "<Line Name='It' X2='5' Stroke='Red'/>");
        for (const char* note : {"line 3: The animation of “Effect.Radius”", "line 4: The animation of “Tilt”",
                                 "line 5: The animation of “Gone”", "line 6: The animation <DoubleAnimationUsingPath>"})
            VERIFY_CONTAINS(art.notes, QString::fromUtf8(note));
        QCOMPARE(art.drawing().storyboards.at(0).passLength(), 3.0);
        // An outline does come across.
        QCOMPARE(art.posed("It", art.drawing().storyboards[0].name, 0.5).path.bounds().width(), 27.5);
    }
};

BRICKLOOP_SUITE(XamlAnimationTest)

} // namespace brickloop

#include "XamlAnimationTest.moc"

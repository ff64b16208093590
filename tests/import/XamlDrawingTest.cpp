#include "tests/import/Importing.h"

namespace brickloop {

class XamlDrawingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Brought xaml(const QByteArray& text) const { return Brought(m_scratch.write("Art.xaml", text)); }
    Brought canvas(const QByteArray& inside) const
    {
        return xaml("<Canvas Width='100' Height='100'>" + inside + "</Canvas>");
    }

private Q_SLOTS:
    void aFragmentNeedsNoNamespacesAndNoRoot()
    {
        const Brought art = xaml(R"(<Canvas.Resources><Color x:Key="Ink">#8f00</Color></Canvas.Resources>
            <Rectangle x:Name="Box" Canvas.Left="10" Canvas.Top="20" Width="30" Height="40">
              <Rectangle.Fill><SolidColorBrush Color="{StaticResource Ink}"/></Rectangle.Fill></Rectangle>
            <Ellipse x:Name="Box" Canvas.Left="40" Canvas.Top="20" Width="10" Height="10" Fill='sc#0,0.2158,1'/>)");
        QCOMPARE(art.drawing().name, "Art");
        QCOMPARE(art.drawing().frame(), (Rect{10, 20, 50, 60}));
        QCOMPARE(art.posed("Box").fill.color, (Color{255, 0, 0, 0x88}));
        QCOMPARE(art.posed("Box 2").fill.color, (Color{0, 128, 255}));
        QCOMPARE(art.imported.notes.size(), 1U);
    }

    void theRootMayBeOfAGamesOwnClass()
    {
        const Brought art =
            xaml("<game:SparkEffect Width='9' Height='7'><game:Actor.Resources><Color x:Key='Ink'>Red</Color>"
                 "</game:Actor.Resources><Rectangle Fill='{StaticResource Ink}'/></game:SparkEffect>");
        QCOMPARE(agreement(art.picture(), plainImage({9, 7}, Qt::red), 0), 1.0);
    }

    void strokesLieInsideRectangles()
    {
        const QImage image =
            canvas("<Rectangle Width='40' Height='40' Fill='Red' Stroke='Blue' StrokeThickness='10'/>").picture();
        VERIFY_NEAR(image.pixelColor(0, 0), QColor(Qt::blue));
        VERIFY_NEAR(image.pixelColor(10, 10), QColor(Qt::red));
        QCOMPARE(image.pixelColor(40, 20).alpha(), 0);
    }

    void outlinesHaveTheirBounds_data()
    {
        QTest::addColumn<QByteArray>("element");
        QTest::addColumn<QRectF>("box");
        const auto row = [](const char* name, const QByteArray& element, const QRectF& box) {
            QTest::newRow(name) << element << box;
        };
        const auto data = [](const QByteArray& geometry) {
            return "<Path Name='It'><Path.Data>" + geometry + "</Path.Data></Path>";
        };
        row("relative", "<Path Name='It' Data='F1m10,10h20v30l-25-5z'/>", {5, 10, 25, 30});
        row("smooth cubic", "<Path Name='It' Data='M0,20 C0,0 20,0 20,20 S40,40 40,20'/>", {0, 5, 40, 30});
        row("smooth quadratic", "<Path Name='It' Data='M0,20 Q10,0 20,20 T40,20'/>", {0, 10, 40, 20});
        row("arc", "<Path Name='It' Data='M0,50 A20,20 0 0 1 40,50'/>", {0, 30, 40, 20});
        row("large arc", "<Path Name='It' Data='M20,0 A20,20 0 1 0 40,20'/>", {0, 0, 40, 40});
        row("grown and turned arc", "<Path Name='It' Data='M0,0 A2,1 90 0 1 0,4e1'/>", {0, 0, 10, 40});
        row("line", "<Line Name='It' X1='1' Y1='2' X2='11' Y2='22'/>", {1, 2, 10, 20});
        row("polyline", "<Polyline Name='It' Points='0,0 10,30 20 5'/>", {0, 0, 20, 30});
        row("fill",
            "<Path Name='It' Canvas.Left='5' Width='50' Height='20' Stretch='Fill' Stroke='Red' "
            "StrokeThickness='2' Data='M300,700 h10 v10z'/>",
            {6, 1, 48, 18});
        row("uniform", "<Polygon Name='It' Width='50' Height='20' Stretch='Uniform' Points='7,7 8,7 8,8'/>",
            {15, 0, 20, 20});
        row("figures",
            data("<PathGeometry><PathFigure StartPoint='0,50'><LineSegment Point='10,50'/>"
                 "<ArcSegment Size='20,20' SweepDirection='Clockwise' Point='50,50'/>"
                 "<PolyQuadraticBezierSegment Points='60,90 70,50'/></PathFigure></PathGeometry>"),
            {0, 30, 70, 40});
        row("group",
            data("<GeometryGroup><GeometryGroup.Transform><ScaleTransform ScaleX='2'/></GeometryGroup.Transform>"
                 "<EllipseGeometry Center='10,10' RadiusX='5' RadiusY='6'/><RectangleGeometry Rect='20,20,5,5'/>"
                 "</GeometryGroup>"),
            {10, 4, 40, 21});
        row("combined",
            data("<CombinedGeometry GeometryCombineMode='Intersect' Geometry1='M0,0H20V20H0Z' "
                 "Geometry2='M5,8H40V40H5Z'/>"),
            {5, 8, 15, 12});
    }
    void outlinesHaveTheirBounds()
    {
        QFETCH(QByteArray, element);
        QFETCH(QRectF, box);
        VERIFY_NEAR(canvas(element).boxOf("It"), box);
    }

    void theFillRuleDecidesAboutHoles()
    {
        const QByteArray rings = "M0,0H30V30H0Z M10,10H20V20H10Z'/>";
        QCOMPARE(canvas("<Path Fill='Red' Data='" + rings).picture().pixelColor(15, 15).alpha(), 0);
        QCOMPARE(canvas("<Path Fill='Red' Data='F1 " + rings).picture().pixelColor(15, 15).alpha(), 255);
    }

    void transformsApplyInTheirOrder_data()
    {
        QTest::addColumn<QByteArray>("transforms");
        QTest::addColumn<QRectF>("box");
        const auto row = [](const QByteArray& transforms, const QRectF& box) {
            QTest::newRow(transforms) << transforms << box;
        };
        row("<RotateTransform Angle='90'/>", {15, 15, 10, 20});
        row("<RotateTransform Angle='90' CenterX='10'/>", {25, 5, 10, 20});
        row("<TranslateTransform X='30'/><RotateTransform Angle='90'/>", {15, 45, 10, 20});
        row("<RotateTransform Angle='90'/><ScaleTransform ScaleX='2'/>", {10, 15, 20, 20});
        row("<ScaleTransform ScaleX='2'/><RotateTransform Angle='90'/><TranslateTransform Y='1'/>", {15, 6, 10, 40});
        row("<SkewTransform AngleX='45'/>", {5, 20, 30, 10});
        row("<CompositeTransform ScaleX='2' Rotation='90' TranslateX='3'/>", {18, 5, 10, 40});
        row("<MatrixTransform Matrix='0,1,2,1,5,0'/>", {15, 10, 20, 30});
    }
    void transformsApplyInTheirOrder()
    {
        QFETCH(QByteArray, transforms);
        QFETCH(QRectF, box);
        VERIFY_NEAR(canvas("<Rectangle Name='It' Canvas.Left='10' Canvas.Top='20' Width='20' Height='10' "
                           "RenderTransformOrigin='.5,.5'><Rectangle.RenderTransform><TransformGroup>" +
                           transforms + "</TransformGroup></Rectangle.RenderTransform></Rectangle>")
                        .boxOf("It"),
                    box);
    }

    void gridsAndStacksPlaceTheirChildren()
    {
        const Brought art = xaml(R"(<UserControl d:DesignWidth="200" d:DesignHeight="100"><Grid>
            <Grid.ColumnDefinitions><ColumnDefinition Width="20"/><ColumnDefinition Width="Auto"/>
              <ColumnDefinition/><ColumnDefinition Width="2*"/></Grid.ColumnDefinitions>
            <Rectangle Name="Stretched" Margin="1,2,3,4"/>
            <Rectangle Name="Centred" Grid.Column="1" Width="30" Height="10"/>
            <Rectangle Name="Corner" Grid.Column="2" Width="5" Height="5" HorizontalAlignment="Right" VerticalAlignment="Bottom"/>
            <Border Grid.Column="3" Padding="10"><StackPanel>
              <Rectangle Height="10" Visibility="Collapsed"/><Rectangle Height="15" Margin="0,5"/>
              <Viewbox Width="20" Height="20"><Ellipse Name="Scaled" Width="200" Height="100"/></Viewbox>
            </StackPanel></Border></Grid></UserControl>)");
        QCOMPARE(art.drawing().frame(), (Rect{0, 0, 200, 100}));
        VERIFY_NEAR(art.boxOf("Stretched"), QRectF(1, 2, 16, 94));
        VERIFY_NEAR(art.boxOf("Centred"), QRectF(20, 45, 30, 10));
        VERIFY_NEAR(art.boxOf("Corner"), QRectF(95, 95, 5, 5));
        VERIFY_NEAR(art.boxOf("Scaled"), QRectF(140, 40, 20, 10));
    }

    void zIndexClipAndOpacityShow()
    {
        const QImage image =
            canvas(R"(<Rectangle Canvas.ZIndex="1" Width="50" Height="50" Fill="Red" Clip="M0,0H10V50H0Z"/>
            <Rectangle Width="50" Height="50" Fill="Blue" Opacity="0.5"/>)")
                .picture();
        VERIFY_NEAR(image.pixelColor(5, 5), QColor(Qt::red));
        VERIFY_NEAR(image.pixelColor(20, 5), QColor(0, 0, 255, 128));
    }

    void gradientsFollowTheirGeometry()
    {
        const auto painted = [&](const QByteArray& type, const QByteArray& settings, const QByteArray& inside = {}) {
            return canvas("<Rectangle Width='100' Height='50'><Rectangle.Fill><" + type + " " + settings + ">" +
                          inside + "<GradientStop Color='White' Offset='1'/><GradientStop Color='Black'/></" + type +
                          "></Rectangle.Fill></Rectangle>")
                .picture();
        };
        const auto level = [](const QImage& image, int x, int y) { return image.pixelColor(x, y); };
        const QColor half(128, 128, 128);
        // Lines of one colour are square to the diagonal, rather than running from corner to corner.
        VERIFY_NEAR(level(painted("LinearGradientBrush", ""), 60, 4), half, 4);
        VERIFY_NEAR(level(painted("LinearGradientBrush", "MappingMode='Absolute' EndPoint='21,0'"), 10, 9), half);
        VERIFY_NEAR(level(painted("RadialGradientBrush", ""), 75, 25), half, 4);
        VERIFY_NEAR(level(painted("RadialGradientBrush", "GradientOrigin='.2,.5'"), 20, 25), QColor(Qt::black), 8);
        const QImage turned = painted("RadialGradientBrush", "RadiusY='.1'",
                                      "<RadialGradientBrush.RelativeTransform><RotateTransform Angle='45' CenterX='.5' "
                                      "CenterY='.5'/></RadialGradientBrush.RelativeTransform>");
        VERIFY_NEAR(level(turned, 67, 33), half, 8);
        VERIFY_NEAR(level(turned, 67, 16), QColor(Qt::white));
    }

    void stylesAndOtherDictionariesGiveValues()
    {
        m_scratch.write(
            "game/Themes/Inks.xaml",
            QByteArray("<ResourceDictionary><SolidColorBrush x:Key='Ink' Color='Lime'/></ResourceDictionary>"));
        m_scratch.write("game/App.xaml", QByteArray(R"(<Application><Application.Resources><ResourceDictionary>
            <ResourceDictionary.MergedDictionaries><ResourceDictionary Source="/Game;component/themes/inks.xaml"/>
            </ResourceDictionary.MergedDictionaries></ResourceDictionary></Application.Resources></Application>)"));
        const Brought art(m_scratch.write("game/Sprites/Ship.xaml", QByteArray(R"(<g:Ship><g:Ship.Resources>
            <Style TargetType="Ellipse"><Setter Property="Width" Value="8"/><Setter Property="Height" Value="9"/>
              <Setter Property="Fill" Value="{StaticResource Ink}"/></Style>
            <Style x:Key="Wide" BasedOn="{StaticResource {x:Type Ellipse}}"><Setter Property="Width" Value="20"/></Style>
            <Style x:Key="Loop" BasedOn="{StaticResource Loop}"/></g:Ship.Resources><Canvas>
            <Ellipse Name="Plain" Height="5"/><Ellipse Name="Wide" Style="{StaticResource Wide}"/>
            <Ellipse Style="{StaticResource Loop}"/></Canvas></g:Ship>)")));
        VERIFY_NEAR(art.boxOf("Plain"), QRectF(0, 0, 8, 5));
        VERIFY_NEAR(art.boxOf("Wide"), QRectF(0, 0, 20, 9));
        QCOMPARE(art.posed("Wide").fill.color, (Color{0, 255, 0}));
    }

    void imagesAreStretchedAndFillShapes()
    {
        m_scratch.write("Images/two tone.png", stripes({10, 10}, {Qt::red, Qt::blue}));
        const Brought art = canvas(R"(<Image Name="Natural" Source="images\Two%20Tone.PNG" Width="40"/>
            <Ellipse Canvas.Top="50" Width="40" Height="40"><Ellipse.Fill>
              <ImageBrush ImageSource="/Game;component/Images/two tone.png"/></Ellipse.Fill></Ellipse>)");
        QCOMPARE(art.game.images.size(), 1U);
        VERIFY_NEAR(art.boxOf("Natural"), QRectF(0, 0, 40, 20));
        VERIFY_NEAR(art.picture().pixelColor(35, 70), QColor(Qt::blue));
        QCOMPARE(art.picture().pixelColor(2, 52).alpha(), 0);
    }

    void textKeepsItsWordsAndInheritsItsFont()
    {
        const Brought art = xaml(R"(<UserControl FontSize="20" Foreground="Red"><StackPanel>
            <TextBlock Name="Lines" FontWeight="Bold"> Игра  {one}<LineBreak/> <Run Text="two"/></TextBlock>
            <TextBlock Name="Wrapped" Width="60" TextWrapping="Wrap" Text="aaa bbb ccc"/></StackPanel></UserControl>)");
        const Part lines = art.posed("Lines");
        QCOMPARE(lines.text, "Игра {{one}\ntwo");
        QVERIFY(lines.bold && lines.fontSize == 20 && lines.fill.color == (Color{255, 0, 0}));
        QCOMPARE(art.posed("Wrapped").text, "aaa\nbbb\nccc");
        QVERIFY(art.boxOf("Wrapped").top() > art.boxOf("Lines").bottom());
    }

    void whatIsLeftOutIsListedWithItsLine()
    {
        const Brought art =
            canvas("\n<Rectangle Fill='{Binding Ink}'>\n<Rectangle.Effect><BlurEffect/></Rectangle.Effect>"
                   "</Rectangle>\n<Image Source='gone.png'/>\n<Slider/>\n<Path Fill='{StaticResource No}'/>");
        for (const char* note : {"Art.xaml, line 2: A value from {Binding}", "line 3: The setting “Effect”",
                                 "line 4: The image “gone.png”", "line 5: Of <Slider>", "line 6: The resource “No”"})
            VERIFY_CONTAINS(art.notes, QString::fromUtf8(note));
    }

    void faultsNameTheFileAndLine()
    {
        const auto refusal = [&](const QByteArray& inside) {
            return refusalOf(m_scratch.write("Bad.xaml", "<Canvas>\n" + inside + "</Canvas>"));
        };
        VERIFY_CONTAINS(refusal("<Path>"), "Bad.xaml: line 2: This is not valid XML");
        VERIFY_CONTAINS(refusal("<Path Data='M0,0 L5'/>"), "line 2: The path data needs a number at character 8");
        VERIFY_CONTAINS(refusal("<Ellipse Width='1,5'/>"), "line 2: Width needs one number");
        VERIFY_CONTAINS(refusal("<Ellipse Fill='Rot'/>"), "is no colour");
        VERIFY_CONTAINS(refusal(QByteArray("<Grid Opacity='.9'>").repeated(60) + QByteArray("</Grid>").repeated(60)),
                        "nested more than");
        VERIFY_CONTAINS(refusalOf(m_scratch.write("Empty.xaml", QByteArray())), "holds no XAML");
    }
};

BRICKLOOP_SUITE(XamlDrawingTest)

} // namespace brickloop

#include "XamlDrawingTest.moc"

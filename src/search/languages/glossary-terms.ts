/**
 * The trade's words in Spanish, Portuguese, French, German, Chinese and Japanese, which a general model takes in their
 * everyday sense. One English term a line. Accents and endings need not match, so one form of a word is enough.
 */
export const GLOSSARY_TERMS = `
layer: capa, camada, couche, Ebene, 图层, レイヤ, レイヤー
feature: entidad, objeto espacial, feição, feições, entité, Objekt, 要素, 地物, フィーチャ
point: punto, ponto, Punkt, 点, ポイント
line: línea, linha, ligne, Linie, polilínea, polyligne, 线, 線, ライン
polygon: polígono, polygone, 多边形, 面, ポリゴン
vertex: vértice, sommet, Stützpunkt, Eckpunkt, 顶点, 折点, 节点, 頂点
node: nodo, nó, noeud, nœud, Knoten, ノード
segment: segmento, tramo, trecho, tronçon, Abschnitt, Teilstück, 线段, 線分, 区間
geometry: geometría, géométrie, Geometrie, 几何, ジオメトリ, 図形
vector: vectorial, vetor, vetorial, vecteur, vectoriel, Vektor, 矢量, ベクタ, ベクター
raster: ráster, matricial, 栅格, ラスタ, ラスター
cell: celda, célula, cellule, Zelle, 像元, セル
pixel: píxel, 像素, ピクセル, 画素
cell size resolution: resolución, resolução, résolution, Auflösung, Zellgröße, 分辨率, 解像度
band: banda, bande, Kanal, Kanäle, Bänder, 波段, バンド
image: imagen, imagem, Bild, 影像, 图像, 画像
orthophoto: ortofoto, ortofotografía, Luftbild, 正射影像, オルソ, 空中写真, 航空写真
tile: tesela, tuile, dalle, ladrilho, Kachel, 瓦片, 切片, 分幅, タイル, 図郭
nodata: sin datos, sem dados, sans données, 无数据, 无效值, 欠損値, 欠測
null empty: nulo, vacío, vazio, vide, leer, 空值, 空欄
table: tabla, tabela, tableau, Tabelle, 表格, 表, テーブル
attribute table: tabla de atributos, tabela de atributos, table attributaire, Attributtabelle, 属性表, 属性テーブル
attribute: atributo, attribut, attributaire, Sachdaten, 属性
field: campo, champ, Feld, 字段, フィールド
column: columna, coluna, colonne, Spalte, 列, カラム
row: fila, registro, enregistrement, Zeile, 记录, レコード
value: valor, valeur, Wert, 值, 値
expression: expresión, expressão, Ausdruck, 表达式, 条件式
point cloud: nube de puntos, nuvem de pontos, nuage de points, Punktwolke, 点云, 点群
mesh: maillage, 不规则网格
DEM elevation: MDE, MDT, MNT, DGM, DHM, modelo digital de elevaciones, modelo digital del terreno, modelo digital de elevação, modelo digital de terreno, modèle numérique de terrain, Geländemodell, Höhenmodell, 数字高程模型, 数値標高モデル
DSM surface model: MDS, MNS, Oberflächenmodell, 数字表面模型
elevation: elevación, elevação, cota, altitud, altimetría, Höhe, 高程, 海拔, 標高
height: altura, hauteur, 高度, 高さ
terrain: terreno, relieve, relevo, Gelände, 地形
slope: pendiente, declividade, declive, pente, Hangneigung, Neigung, Gefälle, Steigung, 坡度, 傾斜, 勾配
aspect: orientación de ladera, orientação de vertente, orientação das encostas, exposición, exposição, Exposition, Hangausrichtung, Hangrichtung, 坡向, 傾斜方位, 斜面方位, 傾斜方向
hillshade: sombreado, mapa de sombras, sombreamento, ombrage, estompage, Schummerung, 山体阴影, 晕渲, 陰影起伏, 陰影図, 陰影
contour lines: curva de nivel, isolínea, isolinha, courbe de niveau, isoligne, Höhenlinie, Isolinie, Höhenschichtlinie, 等高线, 等值线, 等高線, 等値線, コンター
curvature: curvatura, courbure, Krümmung, Wölbung, 曲率
ruggedness roughness: rugosidad, rugosidade, rugosité, Rauigkeit, Rauheit, 粗糙度, 起伏度, 起伏量
profile: perfil, profil, Längsschnitt, 剖面, 断面, 縦断
transect: transecto, sección transversal, seção transversal, profil en travers, Querprofil, 横断面, 横断
viewshed visible: cuenca visual, visibilidad, bacia visual, visibilidade, bassin de visibilité, visibilité, Sichtbarkeit, Sichtfeld, sichtbar, 可视域, 视域, 可視領域, 可視域, 可視
line of sight: línea de visión, linha de visada, ligne de vue, intervisibilité, Sichtlinie, 通视, 見通し
solar radiation: radiación solar, insolación, radiação solar, insolação, ensoleillement, rayonnement solaire, Sonneneinstrahlung, 太阳辐射, 日照, 日射
volume: volumen, 体积, 土方, 体積, 土量
watershed catchment: cuenca, cuenca hidrográfica, bacia, bacia hidrográfica, bassin versant, Einzugsgebiet, 流域, 汇水区, 集水区, 集水域
outlet: punto de desagüe, desembocadura, exutório, exutoire, Auslass, Pegel, 出水口, 倾泻点, 流出点
flow accumulation: acumulación de flujo, flujo acumulado, fluxo acumulado, acúmulo de fluxo, accumulation de flux, Abflussakkumulation, Fließakkumulation, 汇流累积, 流量累积, 累積流量
flow direction: dirección de flujo, direção de fluxo, direction d'écoulement, Fließrichtung, 流向
flow: flujo, escorrentía, fluxo, escoamento, écoulement, ruissellement, Abfluss, 径流, 水流
stream network: red de drenaje, red hidrográfica, rede de drenagem, réseau hydrographique, Gewässernetz, 河网, 水系, 河道網
river stream: río, arroyo, cauce, córrego, curso de agua, rivière, cours d'eau, Fluss, Flüsse, Bach, Gewässer, 河流, 河川
sinks depressions: sumidero, depresión, depressão, depressões, cuvette, Senke, 洼地, 窪地, 凹地
fill sinks: 填洼
fill: rellenar, preencher, combler, remplir, boucher, füllen, auffüllen, 填充, 填补, 埋め
flood: inundación, inundable, inundação, inondation, inondable, Hochwasser, Überschwemmung, Überflutung, 洪水, 淹没, 浸水
wetness: humedad, umidade, humidité, Feuchte, 湿度, 湿潤
buffer: búfer, zona de influencia, área de influencia, amortiguamiento, faixa de proteção, tampon, zone tampon, Puffer, puffern, 缓冲区, 缓冲, バッファ, バッファー
clip: recortar, recorte, découper, découpage, rogner, zuschneiden, ausschneiden, zuschnitt, clippen, 裁剪, 裁切, クリップ, 切り抜, 切り出, 切り取
mask: máscara, masque, Maske, 掩膜, 掩模, マスク
extent: extensión, extensão, emprise, étendue, Ausdehnung, 范围, 範囲
dissolve: disolver, dissolver, dissoudre, auflösen, verschmelzen, 融合, 溶解, ディゾルブ
merge: fusionar, combinar, juntar, mesclar, fusionner, zusammenführen, zusammenfügen, vereinigen, 合并, マージ, 統合, まとめ
mosaic: mosaico, mosaïque, mosaïquer, Mosaik, 镶嵌, 拼接, モザイク
intersection: intersección, intersecar, interseção, intersecção, Verschneidung, verschneiden, Schnittmenge, 相交, 交集, 求交, 交差, インターセクト
crossing points: cruce, cruzamento, croisement, Schnittpunkt, Kreuzung, 交点
union: união, Vereinigung, 联合, 并集, ユニオン, 和集合
difference: diferencia, diferença, Differenz, Unterschied, 差异, 差值, 差分
erase: 擦除, イレース
subtract: restar, subtrair, soustraire, abziehen, subtrahieren, 相减, 减去, 引き算, 差し引
overlap: solapar, solape, superponer, superposición, traslape, sobrepor, sobreposição, chevaucher, chevauchement, superposer, recouvrement, überlappen, Überlappung, überschneiden, 重叠, 叠加, 重な
split: dividir, partir, diviser, scinder, couper, teilen, aufteilen, zerlegen, trennen, 分割, 拆分, 打断, 分け
join: unir, vincular, junção, joindre, jointure, verknüpfen, Verknüpfung, anhängen, anspielen, 连接, 关联, 挂接, 結合, 紐付
spatial join by location: unión espacial, união espacial, junção espacial, jointure spatiale, räumliche Verknüpfung, 空间连接, 空間結合
location: ubicación, localización, localização, localisation, emplacement, Lage, Standort, 位置
select: seleccionar, selecionar, sélectionner, auswählen, selektieren, 选择, 选出, 選択
extract: extraer, extrair, extraire, extrahieren, herausziehen, 提取, 抽出, 取り出
filter: filtrar, filtrer, filtern, 筛选, 过滤, 絞り込, フィルタ
within inside: dentro, à l'intérieur, innerhalb, 以内, 范围内, 内部, 落在, 含まれ
outside: fuera, fora, en dehors, außerhalb, 以外, 之外, 外側
nearest: más cercano, más próximo, mais próximo, plus proche, nächste, nächstgelegene, 最近, 最邻近, 最寄り, 最も近い, 一番近い, 最近傍
neighbor: vecino, colindante, vizinho, voisin, voisinage, Nachbar, benachbart, angrenzend, 相邻, 邻域, 隣接, 近傍
distance: distancia, Entfernung, Abstand, Distanz, 距离, 距離
matrix: matriz, matrice, 矩阵, 行列, マトリックス
area: área, superficie, aire, Flächeninhalt, Flächengröße, 面积, 面積
polygon area: Fläche
length: longitud, comprimento, longueur, Länge, 长度, 長さ, 延長
perimeter: perímetro, périmètre, Umfang, 周长, 周長
centroid: centroide, barycentre, Zentroid, Schwerpunkt, Mittelpunkt, 质心, 中心点, 重心
convex hull: envolvente convexa, envoltória convexa, fecho convexo, enveloppe convexe, konvexe Hülle, 凸包
concave hull: envolvente cóncava, envoltória côncava, enveloppe concave, konkave Hülle, 凹包
bounding box: rectángulo envolvente, retângulo envolvente, rectangle englobant, boîte englobante, Begrenzungsrahmen, 外接矩形, 边界框
boundary: límite, contorno, borde, limite, frontière, Grenze, Umriss, Umring, 边界, 境界, 輪郭
voronoi thiessen: 泰森多边形, 泰森, ボロノイ, ティーセン
triangulation: triangulación, triangulação, Dreiecksvermaschung, 三角网, 三角剖分, 三角形分割, ドロネー
simplify: simplificar, generalizar, simplifier, généraliser, vereinfachen, generalisieren, 简化, 抽稀, 簡素化, 単純化, 簡略化
smooth: suavizar, lisser, lissage, glätten, 平滑, スムージング, 滑らか
densify: densificar, densifier, verdichten, 加密, 高密度化
thin: aclarar, diezmar, décimer, ausdünnen, 間引
snap: autoensamblar, encaixar, aderir, accrocher, accrochage, einrasten, fangen, 捕捉, 吸附, スナップ
offset parallel: desfase, paralela, parallèle, décaler, Versatz, versetzen, 平行线, 偏移, オフセット
move translate: desplazar, trasladar, deslocar, déplacer, verschieben, 平移, 移動
rotate: rotar, girar, rotacionar, pivoter, drehen, 旋转, 回転
reverse: invertir, inverter, inverser, umkehren, umdrehen, 反转, 反向, 反転
multipart: multiparte, multipartie, mehrteilig, 多部件, マルチパート
singleparts: monoparte, partes simples, morceaux uniques, einteilig, Einzelteile, 单部件, シングルパート
holes: agujero, hueco, buraco, trou, Loch, Löcher, 孔洞, 空洞, 穴
gaps: lacuna, lacune, Lücke, 缝隙, 空隙, 隙間
slivers: astilla, Splitterpolygon, Splitterfläche, 碎多边形, 狭长, スライバー
duplicate: duplicado, repetido, doublon, en double, Duplikat, doppelt, 重复, 重複
delete remove: eliminar, borrar, quitar, excluir, remover, apagar, supprimer, enlever, löschen, entfernen, 删除, 去除, 去掉, 削除, 除去
fix repair: corregir, reparar, arreglar, corrigir, consertar, corriger, réparer, reparieren, korrigieren, 修复, 修復, 修正
invalid: inválido, no válido, invalide, non valide, ungültig, fehlerhaft, 无效, 不正, 無効
check validity: validez, validade, validité, Gültigkeit, 有效性, 妥当性
self-intersection: autointersección, autointerseção, Selbstüberschneidung, 自相交, 自己交差
topology: topología, topologie, 拓扑, トポロジ
reproject: reproyectar, reprojetar, reprojeter, umprojizieren, reprojizieren, 重投影, 投影转换, 投影变换, 坐标转换, 再投影, 投影変換, 座標変換
projection: proyección, projeção, Projektion, 投影
CRS coordinate system: SRC, SCR, KBS, sistema de coordenadas, sistema de referencia, système de coordonnées, Koordinatensystem, Bezugssystem, 坐标系, 参考系, 座標系, 座標参照系, 測地系
coordinates: coordenada, coordonnée, Koordinate, 坐标, 座標
latitude longitude: latitud, Breitengrad, Längengrad, 经纬度, 緯度経度, 緯度, 経度
assign: asignar, atribuir, assigner, attribuer, zuweisen, 指定, 赋予, 割り当て, 付与
georeference: georreferenciar, géoréférencer, georeferenzieren, 地理配准, 配准, ジオリファレンス, 幾何補正
geocode: geocodificar, géocoder, géocodage, geokodieren, 地理编码, ジオコーディング
address: dirección postal, direcciones, endereço, adresse, 地址, 住所
convert: convertir, converter, transformar, umwandeln, konvertieren, 转换, 转成, 转为, 转, 変換
export save: exportar, guardar, salvar, exporter, enregistrer, exportieren, speichern, 导出, 保存, エクスポート, 書き出, 出力
rasterize: rasterizar, rastériser, rastern, rasterisieren, 栅格化, ラスタ化, ラスタライズ
polygonize vectorize: vectorizar, poligonizar, vetorizar, vectoriser, polygoniser, vektorisieren, 矢量化, ベクタ化, ポリゴン化
resample: remuestrear, reamostrar, rééchantillonner, 重采样, リサンプリング, リサンプル
reclassify: reclasificar, reclassificar, reclasser, reclassifier, reklassifizieren, umklassifizieren, 重分类, 再分類
classify: clasificar, clasificación, classificar, classificação, classifier, klassifizieren, Klassifikation, 分类, 分级, 分類
class: clase, categoría, classe, Klasse, Kategorie, 类别, 类型, クラス, 区分
supervised: supervisado, supervisionado, supervisé, überwacht, 监督, 教師付き, 教師あり
unsupervised: no supervisado, não supervisionado, non supervisé, unüberwacht, 非监督, 教師なし
calculator: calculadora, calculatrice, Rechner, 计算器, 計算機, 演算
calculate: calcular, calculer, berechnen, errechnen, ermitteln, 计算, 計算, 算出, 求め
zonal statistics: estadística zonal, estadísticas de zona, estatística zonal, estatísticas zonais, statistique zonale, statistiques de zone, Zonenstatistik, zonale Statistik, 分区统计, 区域统计, ゾーン統計
statistics: estadística, estatística, statistique, Statistik, 统计, 統計
summarize aggregate: resumir, agregar, agrupar, agréger, regrouper, zusammenfassen, aggregieren, gruppieren, 汇总, 聚合, 分组, 集計, 集約
mean average: media, promedio, moyenne, moyen, Mittelwert, mittlere, Durchschnitt, durchschnittlich, 平均, 均值
sum total: suma, sumar, soma, somar, somme, Summe, summieren, 总和, 求和, 合计, 合計
maximum: máximo, 最大, 最高
minimum: mínimo, 最小, 最低
count how many: contar, cuántos, conteo, recuento, quantos, contagem, compter, combien, dénombrer, zählen, Anzahl, wie viele, 计数, 数量, 个数, 多少, 数え, 件数, 個数, カウント, いくつ
each: cada, chaque, chacun, jede, jedem, jeder, jedes, je, 每个, 每, 各, ごと, それぞれ
unique values: valores únicos, valeurs uniques, eindeutige Werte, 唯一值, ユニーク値
percentage: porcentaje, porcentagem, percentual, pourcentage, Anteil, Prozent, 百分比, 占比, 比例, 割合
histogram: histograma, histogramme, Histogramm, 直方图, ヒストグラム
sort order: ordenar, trier, sortieren, 排序, 並べ替, ソート
rename: renombrar, renomear, renommer, umbenennen, 重命名, 名前を変更
add: añadir, adicionar, acrescentar, ajouter, hinzufügen, ergänzen, 添加, 新增, 追加
create: crear, generar, criar, gerar, créer, générer, erstellen, erzeugen, 创建, 生成, 作成
sample: muestrear, muestreo, muestra, amostrar, amostra, échantillonner, échantillon, Stichprobe, abtasten, abgreifen, 采样, 抽样, サンプリング
random: aleatorio, al azar, aléatoire, au hasard, zufällig, Zufall, 随机, ランダム, 無作為
grid: cuadrícula, malla, rejilla, grade, malha, grille, carroyage, quadrillage, Gitter, 网格, 格网, 渔网, グリッド, メッシュ, 格子
hexagon: hexágono, hexagonal, hexagone, Sechseck, 六边形, 六角形
along: a lo largo, ao longo, le long, entlang, 沿着, 沿, 沿って, 沿い
interval spacing: intervalo, equidistancia, espaçamento, intervalle, Intervall, Äquidistanz, 间隔, 间距, 間隔, おき
interpolate: interpolar, interpolación, interpolação, interpoler, interpolieren, 插值, 内插, 補間, 内挿
inverse distance weighted IDW: distancia inversa, inverso de la distancia, inverso da distância, distance inverse, inverse Distanz, 反距离, 逆距離
kriging: krigeado, krigagem, krigeage, 克里金, クリギング
heatmap: mapa de calor, carte de chaleur, Wärmekarte, 热力图, ヒートマップ
kernel density: 核密度, カーネル密度, Kerndichte, densité de noyau
density: densidad, densidade, densité, Dichte, 密度
cluster: clúster, conglomerado, agrupamiento, agrupamento, grappe, Häufung, 聚类, 聚集, クラスタ, クラスター, クラスタリング
hot spots: puntos calientes, pontos quentes, points chauds, 热点, ホットスポット
autocorrelation: autocorrelación, autocorrelação, Autokorrelation, 自相关, 自己相関
regression: regresión, regressão, 回归, 回帰
trend: tendencia, tendance, 趋势, トレンド
change: cambio, mudança, changement, évolution, Veränderung, Änderung, 变化, 変化
time series: serie temporal, série temporelle, Zeitreihe, 时间序列, 時系列
network: red vial, red de carreteras, rede, réseau, Netz, Netzwerk, 路网, 网络, ネットワーク, 道路網
shortest path route: ruta más corta, camino más corto, caminho mais curto, rota mais curta, plus court chemin, chemin le plus court, kürzester Weg, kürzeste Route, 最短路径, 最短経路, 最短ルート
route: ruta, rota, trajeto, itinéraire, trajet, 路径, 路线, 経路, ルート
service area isochrone: área de servicio, isócrona, área de serviço, zone de desserte, zone de chalandise, Erreichbarkeit, erreichbar, 服务区, 等时圈, 可达, 到達圏
travel time: tiempo de viaje, tempo de viagem, temps de trajet, Fahrzeit, Reisezeit, 行程时间, 所要時間
cost: coste, costo, custo, coût, Kosten, 成本, コスト
road: carretera, calle, estrada, rodovia, rua, voirie, rue, Straße, 道路, 公路
parcel: parcela, predio, lote, parcelle, Flurstück, Grundstück, Parzelle, 地块, 宗地, 筆, 区画
building: edificio, edificação, prédio, bâtiment, bâti, Gebäude, 建筑, 建物
district municipality: municipio, comuna, barrio, bairro, commune, quartier, Gemeinde, Landkreis, Bezirk, Stadtteil, 行政区, 区县, 乡镇, 市区町村, 市町村, 町丁目
land cover: uso del suelo, cobertura del suelo, uso do solo, cobertura do solo, occupation du sol, Landnutzung, Landbedeckung, Bodenbedeckung, 土地利用, 土地覆盖, 土地被覆
well: pozo, poço, puits, forage, Brunnen, 水井, 井戸
population: población, habitantes, população, Bevölkerung, Einwohner, 人口
rainfall: lluvia, precipitación, chuva, precipitação, pluie, Niederschlag, 降雨, 降水, 雨量
vegetation index: índice de vegetación, índice de vegetação, indice de végétation, Vegetationsindex, 植被指数, 植生指数, 植生指標
near infrared: infrarrojo, infravermelho, infrarouge, Infrarot, 近红外, 近赤外
stack bands composite: apilar, empilhar, empiler, stapeln, 波段合成, 堆叠, バンド合成
pansharpen: pancromático, panchromatique, panchromatisch, 全色, パンシャープン
overviews pyramids: pirámide, aperçus, Pyramiden, 金字塔, ピラミッド
compress: comprimir, compresser, komprimieren, 压缩, 圧縮
spatial index: índice espacial, index spatial, räumlicher Index, 空间索引, 空間インデックス
ground: Bodenpunkte, 地面点, 地表面, グラウンド
noise: ruido, bruit, Rauschen, 噪声, 噪点, ノイズ
threshold: umbral, limiar, seuil, Schwellenwert, Schwellwert, 阈值, しきい値, 閾値
greater than above: mayor que, superior a, maior que, acima, supérieur à, größer als, oberhalb, 大于, 超过, 高于, 以上, 超え
less than below: menor que, inferior a, abaixo, inférieur à, kleiner als, unterhalb, 小于, 低于, 未満, 以下
map: mapa, carte, Karte, 地图, 地図
choropleth thematic map: coropleta, coroplético, mapa temático, choroplèthe, carte thématique, Choroplethenkarte, 专题图, 分级设色, 主題図, 階級区分図, 塗り分け
chart: gráfico, graphique, diagramme, Diagramm, 图表, グラフ
bar chart: gráfico de barras, diagramme en barres, Balkendiagramm, Säulendiagramm, 柱状图, 棒グラフ
legend: leyenda, legenda, légende, 图例, 凡例
label: etiqueta, rótulo, étiquette, Beschriftung, 标注, ラベル
color: colorear, cor, couleur, Farbe, einfärben, 颜色, 着色, 色分け
track: traza, trilha, Spur, 轨迹, 軌跡
photo: foto, 照片, 写真
download: descargar, baixar, télécharger, herunterladen, 下载, ダウンロード
`;

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name></name>
    <message>
        <source>mode({values})</source>
        <translation>眾數({values})</translation>
    </message>
    <message>
        <source>median({values})</source>
        <translation>中位數({values})</translation>
    </message>
    <message>
        <source>“...” stands for values that were not printed. Print them all.</source>
        <translation>「...」表示有數值未印出。請完整印出。</translation>
    </message>
    <message>
        <source>Give the centres ({k} × {columns} values) or one label for each row ({rows}).</source>
        <translation>請提供群集中心（{k} × {columns} 個值），或為每列提供一個群集標籤（共 {rows} 列）。</translation>
    </message>
    <message>
        <source>Row {row} must be in exactly one group.</source>
        <translation>第 {row} 列必須恰好屬於一組。</translation>
    </message>
    <message>
        <source>It matches this run&apos;s result, with J = {J}.</source>
        <translation>與本次執行的結果相符，J = {J}。</translation>
    </message>
    <message>
        <source>It does not match. Your J is {yours}; this run ends at {ours}.</source>
        <translation>不相符。你的 J 為 {yours}，本次執行最後為 {ours}。</translation>
    </message>
    <message>
        <source>It is this run after iteration {number}. Keep iterating.</source>
        <translation>這是本次執行第 {number} 次迭代後的結果，請繼續迭代。</translation>
    </message>
    <message>
        <source>These are the starting centres. Keep iterating.</source>
        <translation>這些是初始群集中心，請繼續迭代。</translation>
    </message>
    <message>
        <source>It matches this run&apos;s result to the digits that you gave, with J = {J}.</source>
        <translation>在你提供的位數內，與本次執行的結果一致，J = {J}。</translation>
    </message>
    <message>
        <source>It matches iteration {number}, with J = {J}.</source>
        <translation>與第 {number} 次迭代一致，J = {J}。</translation>
    </message>
    <message>
        <source>It matches iteration {number} to the digits that you gave, with J = {J}.</source>
        <translation>在你給出的位數內與第 {number} 次迭代一致，J = {J}。</translation>
    </message>
    <message>
        <source>These digits are too few to tell. Give more decimal places.</source>
        <translation>位數太少，無法判斷。請提供更多小數位數。</translation>
    </message>
    <message>
        <source>This run has iterations 0 to {last}.</source>
        <translation>本次執行只有第 0 至 {last} 次迭代。</translation>
    </message>
    <message>
        <source>Some decimals are truncated. Round them instead: 11/3 is 3.67, not 3.66.</source>
        <translation>有些小數被直接捨去了。請四捨五入：11/3 是 3.67，不是 3.66。</translation>
    </message>
    <message>
        <source>It does not match.</source>
        <translation>不一致。</translation>
    </message>
    <message>
        <source>It does not match. Your J is {yours}; iteration {number} has {ours}.</source>
        <translation>不一致。你的 J 為 {yours}；第 {number} 次迭代的 J 為 {ours}。</translation>
    </message>
    <message>
        <source>Your centres that differ, counting as you wrote them: {all}.</source>
        <translation>不一致的中心（按你書寫的順序）：{all}。</translation>
    </message>
    <message>
        <source>Every row is in the same cluster as in this run.</source>
        <translation>每一列所屬的群集都與本次執行相同。</translation>
    </message>
    <message>
        <source>It is another valid stopping point: other starts, or another tie rule, lead there.</source>
        <translation>這是另一個有效的收斂結果：改用其他初始中心，或距離相等時採用其他規則，就會得到它。</translation>
    </message>
    <message>
        <source>It is not a stopping point: one more iteration would change it.</source>
        <translation>這還不是收斂結果：再迭代一次仍會改變。</translation>
    </message>
    <message>
        <source>Rows in another cluster ({count}): {rows}</source>
        <translation>所屬群集不同的列（共 {count} 列）：{rows}</translation>
    </message>
    <message>
        <source>It is this run after iteration {number}, which is too far.</source>
        <translation>這是本次執行第 {number} 次迭代後的結果，迭代次數多了。</translation>
    </message>
    <message>
        <source>That J keeps the iteration&apos;s clusters. Assigning the points again, as some libraries do, gives {J}.</source>
        <translation>這個 J 沿用該次迭代的分群。若像某些函式庫那樣再指派一次，則得到 {J}。</translation>
    </message>
    <message>
        <source>Every row is in the right cluster, so check how you computed the centres.</source>
        <translation>每列所屬的群集都正確，請檢查群集中心的計算。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of different labels is {count}.</source>
        <translation>k 為 {k}，但標籤有 {count} 種。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>d to {row}</source>
        <translation>到 {row} 的 d</translation>
    </message>
    <message>
        <source>{row} is alone in its cluster, so s = 0.</source>
        <translation>{row} 單獨成群，因此 s = 0。</translation>
    </message>
    <message>
        <source>{row} is in C{cluster}. a is its mean distance to the rest of that cluster, and b its least mean distance to another.</source>
        <translation>{row} 屬於 C{cluster}。a 是它到本群其餘各點的平均距離，b 是它到其他各群平均距離的最小值。</translation>
    </message>
    <message>
        <source>To cluster {cluster}: {mean}</source>
        <translation>到群 {cluster}：{mean}</translation>
    </message>
    <message>
        <source>S is the mean distance of a cluster&apos;s points from their mean, and M the distance between two means. Each cluster takes its largest R = (Sᵢ + Sⱼ) ÷ Mᵢⱼ.</source>
        <translation>S 是群內各點到其平均值的平均距離，M 是兩個平均值之間的距離。每個群取其最大的 R = (Sᵢ + Sⱼ) ÷ Mᵢⱼ。</translation>
    </message>
    <message>
        <source>used</source>
        <translation>本輪所用</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>更新後</translation>
    </message>
    <message>
        <source>WCV, the variation within clusters, is J. BCV, the variation between them, sums the plain distances between all pairs of centres; b sums their squares. Courses differ on which of the two they call BCV.</source>
        <translation>群內變異 WCV 就是 J。群間變異 BCV 是各中心兩兩距離之和；b 是這些距離的平方和。不同課程所說的 BCV 可能是其中任一個。</translation>
    </message>
    <message>
        <source>BCV and WCV</source>
        <translation>BCV 與 WCV</translation>
    </message>
    <message>
        <source>Take a step first, so that there are clusters to measure.</source>
        <translation>請先走一步，才有可供計算的群。</translation>
    </message>
    <message>
        <source>This score needs two or more distinct clusters, and fewer than the rows.</source>
        <translation>此指標需要至少兩個不同的群，且群數少於列數。</translation>
    </message>
    <message>
        <source>Two distances are given from {first} to {second}.</source>
        <translation>{first} 到 {second} 給出了兩個不同的距離。</translation>
    </message>
    <message>
        <source>The distance from {first} to {second} is missing.</source>
        <translation>缺少 {first} 到 {second} 的距離。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>size</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>A centre of logs is transformed back, so it differs from the plain mean.</source>
        <translation>取對數的欄的中心已換算回原單位，因此不同於算術平均數。</translation>
    </message>
    <message>
        <source>share of J (%)</source>
        <translation>占 J 的比例（%）</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>most typical row</source>
        <translation>最具代表性的列</translation>
    </message>
    <message>
        <source>medoid row</source>
        <translation>中心點所在列</translation>
    </message>
    <message>
        <source>farthest row</source>
        <translation>最遠的列</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>群集概況</translation>
    </message>
    <message>
        <source>{rows} and {count} more</source>
        <translation>{rows}，另有 {count} 列</translation>
    </message>
    <message>
        <source>members</source>
        <translation>成員</translation>
    </message>
    <message>
        <source>Nearest to the centre first. The labelled rows give every row&apos;s cluster.</source>
        <translation>離中心最近的排在最前。每一列所屬的群集見「附群集標籤的資料」。</translation>
    </message>
    <message>
        <source>Known classes</source>
        <translation>已知類別</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>已知最佳</translation>
    </message>
    <message>
        <source>Final J by start</source>
        <translation>各初始化方法的最終 J</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始化方法</translation>
    </message>
    <message>
        <source>reach the best (%)</source>
        <translation>達到最佳（%）</translation>
    </message>
    <message>
        <source>mean iterations</source>
        <translation>平均迭代次數</translation>
    </message>
    <message>
        <source>median J</source>
        <translation>J 的中位數</translation>
    </message>
    <message>
        <source>worst J</source>
        <translation>最差的 J</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>執行次數</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>初始化比較</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次執行</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>已釘選的執行</translation>
    </message>
    <message>
        <source>{measure} by iteration</source>
        <translation>{measure} 隨迭代的變化</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代次數</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>No later try did better</source>
        <translation>之後的嘗試均未更好</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>改進次數</translation>
    </message>
    <message>
        <source>J during Find best</source>
        <translation>尋找最佳解過程中的 J</translation>
    </message>
    <message>
        <source>Elbow: k = {k}</source>
        <translation>肘部：k = {k}</translation>
    </message>
    <message>
        <source>J against k</source>
        <translation>J 隨 k 的變化</translation>
    </message>
    <message>
        <source>J and its elbow</source>
        <translation>J 與肘部</translation>
    </message>
    <message>
        <source>J below the chord</source>
        <translation>J 低於弦的距離</translation>
    </message>
    <message>
        <source>Ratio of falls</source>
        <translation>降幅比</translation>
    </message>
    <message>
        <source>Gap statistic</source>
        <translation>Gap 統計量</translation>
    </message>
    <message>
        <source>Silhouette vs noise</source>
        <translation>輪廓係數對比雜訊</translation>
    </message>
    <message>
        <source>J always falls as k grows. After the elbow, more clusters gain little.</source>
        <translation>k 增大時 J 總會下降。過了肘部，再增加群集收效甚微。</translation>
    </message>
    <message>
        <source>How far J lies below the line between its curve&apos;s ends. Higher is better.</source>
        <translation>J 低於曲線兩端連線的距離。越高越好。</translation>
    </message>
    <message>
        <source>J&apos;s fall on the way to k, over the steepest fall after it. Higher is better.</source>
        <translation>J 到達 k 時的降幅，除以其後最大的降幅。越高越好。</translation>
    </message>
    <message>
        <source>How far log J lies below that of uniform noise. It picks the smallest k within one standard error of the highest.</source>
        <translation>log J 比均勻雜訊的低多少。它選擇與最高值相差不超過一個標準誤的最小 k。</translation>
    </message>
    <message>
        <source>How far the silhouette exceeds that of noise like the data, in standard deviations. Above 3 is evidence for clusters.</source>
        <translation>輪廓係數比與資料相仿的雜訊高出多少個標準差。高於 3 即是存在群集的證據。</translation>
    </message>
    <message>
        <source>How much nearer the rows are to their own cluster than to the next. Higher is better.</source>
        <translation>各列離本群集比離最近的其他群集近多少。越高越好。</translation>
    </message>
    <message>
        <source>The variance between clusters over that within. Higher is better.</source>
        <translation>群間變異數除以群內變異數。越高越好。</translation>
    </message>
    <message>
        <source>How wide the clusters are for their distance apart. Lower is better.</source>
        <translation>群集的寬度與群間距離之比。越低越好。</translation>
    </message>
    <message>
        <source>b ÷ J. It keeps rising with k, so it picks none.</source>
        <translation>b ÷ J。它隨 k 不斷上升，因此不參與選擇。</translation>
    </message>
    <message>
        <source>{criterion} against k</source>
        <translation>{criterion} 隨 k 的變化</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 列</translation>
    </message>
    <message>
        <source>Cluster {name}</source>
        <translation>群集 {name}</translation>
    </message>
    <message>
        <source>Centre {name}</source>
        <translation>中心 {name}</translation>
    </message>
    <message>
        <source>Points: {count}</source>
        <translation>點數：{count}</translation>
    </message>
    <message>
        <source>With the assignment held, Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖² in each cluster, because Σ(x − m) = 0 about the mean m. So J = {least} + {extra} = {J}, and is least at c = m.</source>
        <translation>固定指派時，對平均數 m 有 Σ(x − m) = 0，故每個群集內 Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖²。因此 J = {least} + {extra} = {J}，且在 c = m 時最小。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>J with the assignment held</source>
        <translation>固定指派時的 J</translation>
    </message>
    <message>
        <source>Distance of centre {cluster} from its mean</source>
        <translation>中心 {cluster} 與該群集平均數的距離</translation>
    </message>
    <message>
        <source>Each centre moved to the mean of its points.</source>
        <translation>各中心移到群集內各點的平均位置。</translation>
    </message>
    <message>
        <source>Each centre moved to the median of its points.</source>
        <translation>各中心移到群集內各點的中位數位置。</translation>
    </message>
    <message>
        <source>Each centre turned to the mean direction of its points.</source>
        <translation>各中心轉向群集內各點的平均方向。</translation>
    </message>
    <message>
        <source>Each centre took the commonest values of its points.</source>
        <translation>各中心取群集內各點的眾數。</translation>
    </message>
    <message>
        <source>Each centre took the means and commonest values of its points.</source>
        <translation>各中心取群集內各點的平均數與眾數。</translation>
    </message>
    <message>
        <source>{step}, row {row}</source>
        <translation>{step}，第 {row} 列</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Iteration {number}, assign</source>
        <translation>第 {number} 次迭代（指派）</translation>
    </message>
    <message>
        <source>Iteration {number}, update</source>
        <translation>第 {number} 次迭代（更新）</translation>
    </message>
    <message>
        <source>Iteration {number}</source>
        <translation>第 {number} 次迭代</translation>
    </message>
    <message>
        <source>The function {name}</source>
        <translation>函式 {name}</translation>
    </message>
    <message>
        <source>Given centres</source>
        <translation>給定的中心</translation>
    </message>
    <message>
        <source>Rows {rows}</source>
        <translation>列 {rows}</translation>
    </message>
    <message>
        <source>The given partition has J = {J} and a mean silhouette of {silhouette}.</source>
        <translation>給定分割的 J = {J}，平均輪廓係數為 {silhouette}。</translation>
    </message>
    <message>
        <source>The clusters are as given, and each has its centre.</source>
        <translation>各群集按給定分割，並已求出中心。</translation>
    </message>
    <message>
        <source>Mean silhouette: {value}.</source>
        <translation>平均輪廓係數：{value}。</translation>
    </message>
    <message>
        <source>The centres are placed ({rule}).</source>
        <translation>已選定初始群集中心（{rule}）。</translation>
    </message>
    <message>
        <source>This is the best clustering that the search found.</source>
        <translation>這是搜尋找到的最佳分群。</translation>
    </message>
    <message>
        <source>{step}: {what} J = {J}</source>
        <translation>{step}：{what}J = {J}</translation>
    </message>
    <message>
        <source>Nothing changed, so the run has converged.</source>
        <translation>沒有任何變動，演算法已收斂。</translation>
    </message>
    <message>
        <source>{measure} dropped by at most {tolerance}, so the run has converged.</source>
        <translation>{measure} 的降幅不超過 {tolerance}，演算法已收斂。</translation>
    </message>
    <message>
        <source>The centres are back where they were before, so the run would never converge.</source>
        <translation>中心回到了先前的位置，執行永遠不會收斂。</translation>
    </message>
    <message>
        <source>The run stopped at the iteration cap, not converged.</source>
        <translation>已達迭代次數上限，執行停止，尚未收斂。</translation>
    </message>
    <message>
        <source>Not converged: the run goes round in a circle.</source>
        <translation>未收斂：執行陷入了循環。</translation>
    </message>
    <message>
        <source>The run has not finished.</source>
        <translation>執行尚未結束。</translation>
    </message>
    <message>
        <source>Each point joined its nearest centre.</source>
        <translation>每個點都已指派給最近的中心。</translation>
    </message>
    <message>
        <source>Points that changed cluster with the previous swap: {count}. No more change now.</source>
        <translation>上一次交換使 {count} 個點換了群集。現在沒有點再變動。</translation>
    </message>
    <message>
        <source>No point changed cluster.</source>
        <translation>沒有點改變所屬群集。</translation>
    </message>
    <message>
        <source>1 point changed cluster.</source>
        <translation>有 1 個點改變了所屬群集。</translation>
    </message>
    <message>
        <source>{count} points changed cluster.</source>
        <translation>有 {count} 個點改變了所屬群集。</translation>
    </message>
    <message>
        <source>{count} empty clusters each took a far point.</source>
        <translation>{count} 個空群集各接收了一個遠處的點。</translation>
    </message>
    <message>
        <source>Cluster {cluster} was empty, and took row {row}, the farthest from its centre.</source>
        <translation>群集 {cluster} 是空的，於是接收了離所屬中心最遠的第 {row} 列。</translation>
    </message>
    <message>
        <source>No swap lowers J.</source>
        <translation>任何交換都無法降低 J。</translation>
    </message>
    <message>
        <source>The best swap: row {new} replaced row {old} as medoid {cluster}.</source>
        <translation>最佳交換：第 {new} 列取代第 {old} 列，成為中心點 {cluster}。</translation>
    </message>
    <message>
        <source>It moved no point to another cluster.</source>
        <translation>沒有點因此換群集。</translation>
    </message>
    <message>
        <source>It moved 1 point to another cluster.</source>
        <translation>有 1 個點因此換了群集。</translation>
    </message>
    <message>
        <source>It moved {count} points to another cluster.</source>
        <translation>有 {count} 個點因此換了群集。</translation>
    </message>
    <message>
        <source>Silhouette: mean about {value}, estimated from a sample</source>
        <translation>輪廓係數：平均約為 {value}（抽樣估計）</translation>
    </message>
    <message>
        <source>Silhouette: mean {value}</source>
        <translation>輪廓係數：平均為 {value}</translation>
    </message>
    <message>
        <source>{column} by cluster</source>
        <translation>各群集的 {column}</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>Box plots by cluster</source>
        <translation>各群集盒鬚圖</translation>
    </message>
    <message>
        <source>Value (z-score)</source>
        <translation>數值（z 分數）</translation>
    </message>
    <message>
        <source>The {shown} of {count} columns that set clusters apart most</source>
        <translation>{count} 欄中最能區分各群集的 {shown} 欄</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>輪廓係數</translation>
    </message>
    <message>
        <source>Profile: each cluster&apos;s mean in each column</source>
        <translation>群集剖面：各群集在每一欄的平均值</translation>
    </message>
    <message>
        <source>Profile: the {shown} of {count} columns that set clusters apart most</source>
        <translation>群集剖面：{count} 欄中最能區分各群集的 {shown} 欄</translation>
    </message>
    <message>
        <source>Mean (z-score)</source>
        <translation>平均數（z 分數）</translation>
    </message>
    <message>
        <source>Mean (data units)</source>
        <translation>平均數（原始單位）</translation>
    </message>
    <message>
        <source>Cluster centres, shaded by z-score</source>
        <translation>群集中心（依 z 分數著色）</translation>
    </message>
    <message>
        <source>Cluster centres in the {shown} of {count} columns that set them apart most</source>
        <translation>群集中心：{count} 欄中最能區分各群集的 {shown} 欄</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>Category shares: {column}</source>
        <translation>類別比例：{column}</translation>
    </message>
    <message>
        <source>(the commonest {shown} of {count})</source>
        <translation>（{count} 個中最常見的 {shown} 個）</translation>
    </message>
    <message>
        <source>Rows (%)</source>
        <translation>列數比例（%）</translation>
    </message>
    <message>
        <source>{name} (log scale)</source>
        <translation>{name}（對數刻度）</translation>
    </message>
    <message>
        <source>Component {number} ({share} of variance)</source>
        <translation>主成分 {number}（解釋 {share} 的變異）</translation>
    </message>
    <message>
        <source>Coordinate {number} (classical scaling)</source>
        <translation>座標 {number}（古典多維尺度）</translation>
    </message>
    <message>
        <source>Coordinate {number}</source>
        <translation>座標 {number}</translation>
    </message>
    <message>
        <source>Component {number}</source>
        <translation>主成分 {number}</translation>
    </message>
    <message>
        <source>Not converged: the run stopped at the iteration cap.</source>
        <translation>未收斂：執行因達到迭代次數上限而停止。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>群集中心</translation>
    </message>
    <message>
        <source>Clusters on the principal components, with each column&apos;s loadings</source>
        <translation>主成分平面上的各群集及各欄的負荷量</translation>
    </message>
    <message>
        <source>Clusters on the principal components, with the {shown} largest of {count} loadings</source>
        <translation>主成分平面上的各群集及 {count} 個負荷量中最大的 {shown} 個</translation>
    </message>
    <message>
        <source>Earlier position</source>
        <translation>先前位置</translation>
    </message>
    <message>
        <source>{method} clustering of {rows} rows: k = {k}, J = {J}</source>
        <translation>{rows} 列資料的 {method} 分群：k = {k}，J = {J}</translation>
    </message>
    <message>
        <source>Calinski–Harabasz</source>
        <translation>Calinski–Harabasz</translation>
    </message>
    <message>
        <source>Davies–Bouldin</source>
        <translation>Davies–Bouldin</translation>
    </message>
    <message>
        <source>b/w</source>
        <translation>b/w</translation>
    </message>
    <message>
        <source>Partition coefficient</source>
        <translation>分割係數</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>資料點</translation>
    </message>
    <message>
        <source>cluster name</source>
        <translation>群集名稱</translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation>輪廓係數</translation>
    </message>
    <message>
        <source>unfinished run</source>
        <translation>未完成的執行</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>points changed</source>
        <translation>換群點數</translation>
    </message>
    <message>
        <source>points moved by the swap</source>
        <translation>因交換而換群的點數</translation>
    </message>
    <message>
        <source>after row</source>
        <translation>檢視的列</translation>
    </message>
    <message>
        <source>Centres by iteration</source>
        <translation>各次迭代的群集中心</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>標準誤</translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation>選擇 k</translation>
    </message>
    <message>
        <source>sum of unsquared distances</source>
        <translation>距離總和（不取平方）</translation>
    </message>
    <message>
        <source>partition coefficient: 1 for sharp clusters, 1 ÷ k for none</source>
        <translation>分割係數：各群集界限分明時為 1，毫無區分時為 1 ÷ k</translation>
    </message>
    <message>
        <source>sum of squared distances between all pairs of centres</source>
        <translation>各中心兩兩之間的距離平方和</translation>
    </message>
    <message>
        <source>b over w, where w is J. It has no upper limit, and is not R²</source>
        <translation>b 除以 w，w 即 J。它沒有上限，不是 R²</translation>
    </message>
    <message>
        <source>b ÷ J, not R²</source>
        <translation>b ÷ J，不是 R²</translation>
    </message>
    <message>
        <source>share of the total sum of squares that lies between clusters</source>
        <translation>群集間平方和占總平方和的比例</translation>
    </message>
    <message>
        <source>between ÷ total</source>
        <translation>群集間 ÷ 總平方和</translation>
    </message>
    <message>
        <source>Too few rows are left. Fill the gaps, or ignore that column.</source>
        <translation>剩下的列太少。請填補遺漏值，或忽略此欄。</translation>
    </message>
    <message>
        <source>Every row has a gap in a feature. Fill the gaps, or ignore that column.</source>
        <translation>每一列的特徵都有遺漏值。請填補遺漏值，或忽略該欄。</translation>
    </message>
    <message>
        <source>Every row is excluded. Include some again.</source>
        <translation>所有列都已排除。請重新納入一些列。</translation>
    </message>
    <message>
        <source>There are no points yet. Draw some, paste a table or open a file.</source>
        <translation>還沒有資料點。請畫一些點、貼上表格或開啟檔案。</translation>
    </message>
    <message>
        <source>Rises in every row, as a key or a row number does, but is clustered: {names}.</source>
        <translation>逐列遞增，像是編號或列號，但參與了分群：{names}。</translation>
    </message>
    <message>
        <source>Clustered as amounts, though the numbers look like codes: {names}.</source>
        <translation>這些數字像是代碼，卻當作數量參與了分群：{names}。</translation>
    </message>
    <message>
        <source>Clustered as an amount, though it looks like a known class: {names}.</source>
        <translation>像是已知類別，卻當作數量參與了分群：{names}。</translation>
    </message>
    <message>
        <source>Sums of other columns, which therefore count twice: {names}.</source>
        <translation>以下欄是其他欄的總和，因此被重複計算：{names}。</translation>
    </message>
    <message>
        <source>Totals or means of other rows are set aside: line {lines}.</source>
        <translation>檔案第 {lines} 行是其他列的合計或平均值，未當作資料。</translation>
    </message>
    <message>
        <source>Each different number counts as a category in: {names}.</source>
        <translation>下列各欄中，每個相異的數值都算作一個類別：{names}。</translation>
    </message>
    <message>
        <source>J and distances are in the scaled space; centres are in data units.</source>
        <translation>J 與距離依縮放後的資料計算；群集中心採用原始單位。</translation>
    </message>
    <message>
        <source>The picture is large, so one pixel in each square of {side} × {side} is clustered. The palette, the error and the exported picture take in every pixel.</source>
        <translation>圖片較大，因此每個 {side} × {side} 的方塊只取一個像素參與分群。調色盤、誤差和匯出的圖片涵蓋全部像素。</translation>
    </message>
    <message>
        <source>Transparent pixels are not clustered, and stay transparent.</source>
        <translation>透明像素不參與分群，並保持透明。</translation>
    </message>
    <message>
        <source>Skewed, so a few large values decide the clusters: {names}.</source>
        <translation>這些欄分布偏斜，少數大值會左右分群：{names}。</translation>
    </message>
    <message>
        <source>Row “{name}” is the sum of the other rows, but is clustered.</source>
        <translation>「{name}」列是其他各列的總和，但參與了分群。</translation>
    </message>
    <message>
        <source>There is no method “{name}”. Choose from {names}.</source>
        <translation>沒有「{name}」這種方法。可選擇：{names}。</translation>
    </message>
    <message>
        <source>The range of k is empty. Give one such as 1..10.</source>
        <translation>k 的範圍是空的。請指定範圍，例如 1..10。</translation>
    </message>
    <message>
        <source>Each point is about to join the centre that is marked in its row.</source>
        <translation>每個點即將指派給該列中標示的中心。</translation>
    </message>
    <message>
        <source>The table and J use the scaled values; the centres below are in data units.</source>
        <translation>表格和 J 使用縮放後的數值；下方的群集中心使用資料的原始單位。</translation>
    </message>
    <message>
        <source>The distances are to {centres}.</source>
        <translation>距離是到下列中心的：{centres}。</translation>
    </message>
    <message>
        <source>The pass goes on with the next row.</source>
        <translation>本遍掃描繼續檢視下一列。</translation>
    </message>
    <message>
        <source>{measure} rose by {now} − {before} = {drop}.</source>
        <translation>{measure} 上升了 {now} − {before} = {drop}。</translation>
    </message>
    <message>
        <source>{measure} dropped by {before} − {now} = {drop}.</source>
        <translation>{measure} 下降了 {before} − {now} = {drop}。</translation>
    </message>
    <message>
        <source>The clustering changed in this iteration, so the run goes on.</source>
        <translation>本次迭代改變了分群結果，因此繼續迭代。</translation>
    </message>
    <message>
        <source>tie: lowest wins</source>
        <translation>距離相等：取編號最小者</translation>
    </message>
    <message>
        <source>taken by the empty cluster</source>
        <translation>由空群集接收</translation>
    </message>
    <message>
        <source>A whole pass moved no row, so the run has converged.</source>
        <translation>完整掃描一遍後沒有任何列移動，執行已收斂。</translation>
    </message>
    <message>
        <source>Each point begins in the cluster that was given.</source>
        <translation>每個點從給定的群集開始。</translation>
    </message>
    <message>
        <source>The rows were visited in order. Rows that moved: {count}.</source>
        <translation>已依序檢視各列。移動的列數：{count}。</translation>
    </message>
    <message>
        <source>Row {row} stays in its cluster.</source>
        <translation>第 {row} 列留在原來的群集。</translation>
    </message>
    <message>
        <source>Row {row} moves from cluster {old} to cluster {new}.</source>
        <translation>第 {row} 列從群集 {old} 移到群集 {new}。</translation>
    </message>
    <message>
        <source>A move updates both means at once.</source>
        <translation>每次移動都立即更新兩個平均值。</translation>
    </message>
    <message>
        <source>Row {row}: {d} to each centre = {values}</source>
        <translation>第 {row} 列：到各中心的 {d} = {values}</translation>
    </message>
    <message>
        <source>changed from {cluster}</source>
        <translation>原屬群集 {cluster}</translation>
    </message>
    <message>
        <source>{d} to c{j}</source>
        <translation>到 c{j} 的 {d}</translation>
    </message>
    <message>
        <source>note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>J if it replaces row {row}</source>
        <translation>取代第 {row} 列後的 J</translation>
    </message>
    <message>
        <source>Swaps weighed</source>
        <translation>候選交換</translation>
    </message>
    <message>
        <source>row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>For an exercise, {name} must be from {least} to {most}.</source>
        <translation>出題時，{name} 必須在 {least} 到 {most} 之間。</translation>
    </message>
    <message>
        <source>An exercise needs two points for each cluster. Add points or lower k.</source>
        <translation>練習題的每個群集至少需要兩個點。請增加點數或減小 k。</translation>
    </message>
    <message>
        <source>No exercise without ties was found. Try other numbers of points or k.</source>
        <translation>未能找到沒有距離並列的題目。請換一個點數或 k。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Variant {number}</source>
        <translation>第 {number} 套</translation>
    </message>
    <message>
        <source>Given centres fix k, so a sweep cannot use them. Choose a start rule.</source>
        <translation>給定的中心已決定 k，無法用來逐一嘗試 k。請選擇一種初始化方法。</translation>
    </message>
    <message>
        <source>The option {name} cannot be “{value}”.</source>
        <translation>選項 {name} 不能是「{value}」。</translation>
    </message>
    <message>
        <source>There is no option “{name}”. Choose from {names}.</source>
        <translation>沒有「{name}」這個選項。可選擇：{names}。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of centres given is {count}.</source>
        <translation>k 為 {k}，但提供了 {count} 個中心。</translation>
    </message>
    <message>
        <source>Say how many clusters to make, such as k = 3.</source>
        <translation>請指定群集數，例如 k = 3。</translation>
    </message>
    <message>
        <source>Give one start: a rule, centres, rows or labels.</source>
        <translation>初始化方式只能給出一種：規則、中心、列或標籤。</translation>
    </message>
    <message>
        <source>The table is square and symmetric, with zeros on its diagonal. If it holds distances, give the distance “matrix”; if coordinates, “{name}”.</source>
        <translation>此表是對角線為 0 的對稱方陣。若其中是距離，請把 distance 設為「matrix」；若是座標，請設為「{name}」。</translation>
    </message>
    <message>
        <source>There is no start “{name}”. Choose from {names}.</source>
        <translation>沒有「{name}」這種初始化方法。可選擇：{names}。</translation>
    </message>
    <message>
        <source>Give the values of k as a range or a list, such as range(1, 11).</source>
        <translation>請以範圍或串列指定 k 的值，例如 range(1, 11)。</translation>
    </message>
    <message>
        <source>Give the starting centres as rows of one length, one for each cluster.</source>
        <translation>請逐列提供初始群集中心，每個群集一列，各列長度相同。</translation>
    </message>
    <message>
        <source>The data must be rows of equal length that hold real numbers or words, like a table.</source>
        <translation>資料必須像表格一樣，各列等長，內容為實數或文字。</translation>
    </message>
    <message>
        <source>Cannot write “{path}”: {cause}. Choose another name or folder.</source>
        <translation>無法寫入「{path}」：{cause}。請改用其他名稱或資料夾。</translation>
    </message>
    <message>
        <source>“{text}” may mean {first} or {second}. Type one of those.</source>
        <translation>「{text}」可能是 {first}，也可能是 {second}。請輸入其中一個。</translation>
    </message>
    <message>
        <source>“{cell}” may mean {first} or {second}. Choose the decimal mark.</source>
        <translation>「{cell}」可能是 {first}，也可能是 {second}。請選擇小數點符號。</translation>
    </message>
    <message>
        <source>The cells could be separated in more than one way. Choose the separator.</source>
        <translation>儲存格的分隔方式不只一種。請選擇分隔符號。</translation>
    </message>
    <message>
        <source>These cells reach past the last column. Paste them further left.</source>
        <translation>這些儲存格超出最後一欄。請貼到較左邊的位置。</translation>
    </message>
    <message>
        <source>“{word}” is not a finite number, and column “{name}” is a numeric feature. Type a number or leave the cell blank.</source>
        <translation>「{word}」不是有限數值，而「{name}」欄是數值特徵。請輸入數值或留白。</translation>
    </message>
    <message>
        <source>A column needs a name. Type one.</source>
        <translation>欄名不可空白。請輸入名稱。</translation>
    </message>
    <message>
        <source>There is a column “{name}” already. Choose another name.</source>
        <translation>已有名為「{name}」的欄。請改用其他名稱。</translation>
    </message>
    <message>
        <source>Homework: ten points</source>
        <translation>作業：十個點</translation>
    </message>
    <message>
        <source>Ten points, with the first three as the starting centres. Row 4 ties in the first iteration and joins cluster 1.</source>
        <translation>共十個點，以前三個為初始群集中心。第 1 次迭代時，第 4 列出現距離相等的情形，歸入群集 1。</translation>
    </message>
    <message>
        <source>Lab: eight points</source>
        <translation>實驗：八個點</translation>
    </message>
    <message>
        <source>Both centres start in the same group, at (4, 3) and (5, 3). The run stops when E drops by 0.1 or less.</source>
        <translation>兩個初始中心 (4, 3) 與 (5, 3) 位於同一組。E 的降幅不超過 0.1 時停止。</translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation>四個角落</translation>
    </message>
    <message>
        <source>Four tight groups, with starts drawn anywhere in the bounding box. Try other seeds: many leave a cluster empty, and the run repairs it.</source>
        <translation>四組緊密的點，初始中心在資料範圍內隨機選取。試試其他亂數種子：不少種子會產生空群集，演算法會自動修補。</translation>
    </message>
    <message>
        <source>Fruit: categories by hand</source>
        <translation>水果：手算類別資料</translation>
    </message>
    <message>
        <source>Eight fruits for k-modes, with the first two as the starting centres. The distance counts mismatches. Sweet, sour and bland compete for each mode, and J ends at 6.</source>
        <translation>用 k-modes 將八個水果分群，以前兩個為初始群集中心。距離是不相符的屬性個數。各群集的眾數由甜（sweet）、酸（sour）、淡（bland）中產生，J 最後為 6。</translation>
    </message>
    <message>
        <source>A bad start</source>
        <translation>不良的初始中心</translation>
    </message>
    <message>
        <source>All three centres start in the left group. Two stay there, and the third has to cover both groups on the right. Run it and pin it, then choose the start k-means++: J ends at less than a third.</source>
        <translation>三個初始中心都在左邊那一組。其中兩個留在那裡，第三個只好兼顧右邊兩組。執行並釘選本次執行，再把初始化改為 k-means++：最後的 J 不到原來的三分之一。</translation>
    </message>
    <message>
        <source>An emptied cluster</source>
        <translation>出現空群集</translation>
    </message>
    <message>
        <source>Centre 2 starts between the groups with two points, and loses both in iteration 2. An empty cluster has no mean, so it takes the point farthest from its own centre.</source>
        <translation>中心 2 起初位於兩組之間，分到兩個點，到第 2 次迭代時全部失去。空群集沒有平均數，於是接收離所屬中心最遠的那個點。</translation>
    </message>
    <message>
        <source>The wrong k</source>
        <translation>選錯了 k</translation>
    </message>
    <message>
        <source>There are five groups, but k is 3, and k-means merges groups without complaint. The elbow is at 5: click it, and press Find best.</source>
        <translation>資料有五組，k 卻是 3，k-means 會把幾組合併而不發出任何警告。肘部在 5：按一下該處，再按「尋找最佳解」。</translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation>雙月形</translation>
    </message>
    <message>
        <source>The border between two centres is always a straight line, so even the best clustering cuts across both moons. The marker shapes show the true groups.</source>
        <translation>兩個中心之間的分界永遠是直線，所以即使是最佳分群，也會把兩個月牙切開。標記的形狀代表真正的組別。</translation>
    </message>
    <message>
        <source>Unequal sizes</source>
        <translation>大小懸殊的群集</translation>
    </message>
    <message>
        <source>The centres start in exactly the right places. Run it: the border lies halfway between them, so the small group&apos;s centre takes more and more of the large group.</source>
        <translation>初始中心恰好在正確的位置。執行看看：分界位於兩個中心的正中間，於是較小一組的中心從較大一組搶走愈來愈多的點。</translation>
    </message>
    <message>
        <source>An outlier: mean and medoid</source>
        <translation>離群值：平均數與中心點</translation>
    </message>
    <message>
        <source>One far point drags centre 2 out of its group, from (10, 2) to (11, 4). Under More, choose the method k-medoids: its centre is one of the points, and stays at (10, 2).</source>
        <translation>一個遠處的點把中心 2 從 (10, 2) 拉到 (11, 4)，使它偏離原本那一組。在「更多」中把方法改為 k-medoids：它的中心必須是某個資料點，因此留在 (10, 2)。</translation>
    </message>
    <message>
        <source>Unscaled columns</source>
        <translation>未縮放的欄</translation>
    </message>
    <message>
        <source>The groups differ in age, but incomes are far larger numbers, so k-means splits by income alone. Press Standardise and then Find best, and it splits by age.</source>
        <translation>各組的差別在於年齡（age），但收入（income）的數值大得多，所以 k-means 只依收入分群。先按「標準化」再按「尋找最佳解」，就會依年齡分群。</translation>
    </message>
    <message>
        <source>Why the centre is the mean</source>
        <translation>為什麼群集中心是平均數</translation>
    </message>
    <message>
        <source>The assignment is held. Drag the star anywhere: J rises by n times the squared distance from the mean, so the mean is the one place where J is least.</source>
        <translation>指派已固定。把星號拖曳到任何位置：J 的增加量等於它與平均數距離平方的 n 倍，所以只有在平均數的位置 J 才最小。</translation>
    </message>
    <message>
        <source>Sequential updates</source>
        <translation>逐列更新</translation>
    </message>
    <message>
        <source>After the first iteration, each Step visits one row. Watch rows 2 and 4: each move shifts both centres at once, so row 5 follows in the same pass. With batch updates, it waits for a later iteration.</source>
        <translation>第一次迭代之後，每一步只檢視一列。留意第 2 列和第 4 列：每次移動都讓兩個中心立即改變，所以第 5 列在同一遍中就跟了過去。若用批次更新，它要等到之後的迭代。</translation>
    </message>
    <message>
        <source>Fuzzy memberships</source>
        <translation>模糊隸屬度</translation>
    </message>
    <message>
        <source>Every point belongs to both clusters, by a share. Step, and watch the bridge: it pales towards its middle point, which ends half and half. Then try m = 1.2 and m = 4.</source>
        <translation>每個點都按一定比例同時屬於兩個群集。逐步執行，留意中間的「橋」：越靠近中點顏色越淡，中點最終各占一半。再試試 m = 1.2 和 m = 4。</translation>
    </message>
    <message>
        <source>Bisecting: one split at a time</source>
        <translation>二分法：每次分裂一個群集</translation>
    </message>
    <message>
        <source>Each Step makes the split that lowers J most, and the tree grows. Watch the middle group: the first split cuts it in two, and no later one can mend that. k-means with Find best keeps it whole.</source>
        <translation>每一步都做使 J 下降最多的分裂，樹隨之生長。留意中間那一組：第一次分裂把它切成兩半，之後的分裂無法彌補。k-means 的最佳結果則讓它保持完整。</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>鳶尾花</translation>
    </message>
    <message>
        <source>Four measurements of 150 flowers of three species, two of which overlap. Collected by Anderson and published by Fisher (1936).</source>
        <translation>三種鳶尾共 150 朵花的四項測量值，其中兩種互相重疊。由 Anderson 蒐集，Fisher（1936）發表。</translation>
    </message>
    <message>
        <source>Wines</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>Thirteen measurements of 178 wines from three cultivars; unscaled, proline decides everything. By Forina and others, via the UCI Machine Learning Repository.</source>
        <translation>三個葡萄品種共 178 份酒樣的十三項測量值；若不縮放，結果全由脯胺酸（proline）決定。由 Forina 等人提供，取自 UCI 機器學習資料庫。</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>帕默企鵝</translation>
    </message>
    <message>
        <source>Bills, flippers and masses of 344 penguins of three species. Collected by Gorman and Palmer Station LTER, and published by Horst, Hill and Gorman (CC0).</source>
        <translation>三種共 344 隻企鵝的嘴喙、鰭肢與體重資料。由 Gorman 與帕默站 LTER 蒐集，Horst、Hill 與 Gorman 發布（CC0）。</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>手寫數字</translation>
    </message>
    <message>
        <source>1,797 digits of 8 × 8 pixels, with a column for each pixel. Run it, and see the centres as pictures in Results. By Alpaydin and Kaynak, via the UCI Machine Learning Repository.</source>
        <translation>1,797 個 8 × 8 像素的數字，每個像素一欄。執行後，可在「結果」中查看中心的影像。由 Alpaydin 和 Kaynak 提供，來自 UCI 機器學習資料庫。</translation>
    </message>
    <message>
        <source>Photo: a cup of coffee</source>
        <translation>照片：一杯咖啡</translation>
    </message>
    <message>
        <source>Each pixel is a point of red, green and blue, and is repainted in its centre&apos;s colour. Step, then try other k. Photograph by Rachel Michetti (CC0).</source>
        <translation>每個像素是由紅、綠、藍構成的一個點，並用所屬中心的顏色重繪。先單步執行，再試試其他 k。攝影：Rachel Michetti（CC0）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 分數標準化</translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation>最小–最大正規化</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>穩健縮放</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>Each centre needs one value for each of these columns: {names}.</source>
        <translation>每個中心在下列各欄都需要一個值：{names}。</translation>
    </message>
    <message>
        <source>Column “{name}” is logged, so a centre cannot be at {value}.</source>
        <translation>「{name}」欄已取對數，中心不能位於 {value}。</translation>
    </message>
    <message>
        <source>One row has a gap in a feature and is left out.</source>
        <translation>有 1 列的特徵含遺漏值，已排除。</translation>
    </message>
    <message>
        <source>{count} rows have a gap in a feature and are left out.</source>
        <translation>有 {count} 列的特徵含遺漏值，已排除。</translation>
    </message>
    <message>
        <source>Rows with gaps filled with the column&apos;s median: {count}.</source>
        <translation>有 {count} 列的遺漏值已用該欄中位數填補。</translation>
    </message>
    <message>
        <source>One row has a gap, filled with the column&apos;s mean.</source>
        <translation>有 1 列含遺漏值，已用該欄的平均數填補。</translation>
    </message>
    <message>
        <source>{count} rows have gaps, filled with the column&apos;s mean.</source>
        <translation>有 {count} 列含遺漏值，已用所在欄的平均數填補。</translation>
    </message>
    <message>
        <source>The same in every row: {names}.</source>
        <translation>下列欄位在每一列的值都相同：{names}。</translation>
    </message>
    <message>
        <source>This method leaves out categories: {names}. k-prototypes would use them.</source>
        <translation>此方法不使用類別欄：{names}。k-prototypes 可以使用這些欄。</translation>
    </message>
    <message>
        <source>There is no scaling “{name}”. Use one of: {all}.</source>
        <translation>沒有「{name}」這種縮放方式。可選擇：{all}。</translation>
    </message>
    <message>
        <source>No numeric column is a feature. To cluster categories, choose the method k-modes.</source>
        <translation>特徵中沒有數值欄。若要將類別資料分群，請選擇 k-modes 方法。</translation>
    </message>
    <message>
        <source>No numeric column is a feature. Choose the columns to cluster.</source>
        <translation>特徵中沒有數值欄。請選擇要用來分群的欄。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which has no place in its order. Add it to the order, or treat it as missing.</source>
        <translation>「{name}」欄第 {row} 列是「{word}」，不在已定的順序中。請將它加入順序，或視為遺漏值。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is not a number. Correct or clear the cell, or leave the column out.</source>
        <translation>「{name}」欄第 {row} 列的「{word}」不是數值。請更正或清除該儲存格，或排除該欄。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is infinite or too large to square. Correct or clear the cell, or leave the column out.</source>
        <translation>「{name}」欄第 {row} 列的「{word}」是無限大，或大到無法取平方。請更正或清除該儲存格，或排除該欄。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, and a log needs 0 or more. Treat that value as missing, or leave the log off.</source>
        <translation>「{name}」欄第 {row} 列是「{word}」，而取對數要求數值不小於 0。請將該值視為遺漏值，或不取對數。</translation>
    </message>
    <message>
        <source>It has {count} such cells.</source>
        <translation>此欄共有 {count} 個這樣的儲存格。</translation>
    </message>
    <message>
        <source>Column “{name}” needs a finite number, not “{word}”.</source>
        <translation>「{name}」欄需要有限數值，不能是「{word}」。</translation>
    </message>
    <message>
        <source>Column “{name}” has no category “{word}”. Use one of: {words}.</source>
        <translation>「{name}」欄中沒有類別「{word}」。可選擇：{words}。</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>團狀</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>狹長</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>環形</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均勻分布</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>含離群值</translation>
    </message>
    <message>
        <source>There is no shape “{name}”. Use one of: {all}.</source>
        <translation>沒有「{name}」這種形狀。可選擇：{all}。</translation>
    </message>
    <message>
        <source>Use at least one point, cluster and dimension, a seed from 0, and a spread from 0 to a million.</source>
        <translation>點數、群集數與維度至少為 1，亂數種子不小於 0，分散程度須介於 0 到一百萬。</translation>
    </message>
    <message>
        <source>Use at most {most} clusters.</source>
        <translation>群集數最多為 {most}。</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>離群值</translation>
    </message>
    <message>
        <source>class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Column “{name}” holds text, so it cannot be a numeric feature. Make it a category instead.</source>
        <translation>「{name}」欄含有文字，無法當作數值特徵。請改設為類別特徵。</translation>
    </message>
    <message>
        <source>There are no rows of data: the table is empty. Choose another.</source>
        <translation>表格是空的，沒有資料列。請改選其他表格。</translation>
    </message>
    <message>
        <source>Line {line} holds no header. Choose another line, or 0 for none.</source>
        <translation>第 {line} 行沒有標題列。請改選其他行，或以 0 表示沒有標題列。</translation>
    </message>
    <message>
        <source>Line {line} has {count} names, but the rows have {width} cells. Say whether it is the header, or save the file with another separator.</source>
        <translation>第 {line} 行有 {count} 個名稱，但資料列有 {width} 個儲存格。請指明該行是否為標題列，或改用其他分隔符號儲存檔案。</translation>
    </message>
    <message>
        <source>“{cell}” may be one number with a decimal comma, or two numbers. Choose the decimal mark.</source>
        <translation>「{cell}」可能是以逗號為小數點的一個數，也可能是兩個數。請選擇小數點符號。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} rows. Use a sample of them.</source>
        <translation>表格超過 {most:,} 列。請先抽樣再使用。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} columns. Use fewer of them.</source>
        <translation>表格超過 {most:,} 欄。請減少欄數。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} cells. Use fewer rows or columns.</source>
        <translation>表格超過 {most:,} 個儲存格。請減少列數或欄數。</translation>
    </message>
    <message>
        <source>The picture has more than {most:,} pixels. Make it smaller first.</source>
        <translation>圖片超過 {most:,} 個像素。請先縮小。</translation>
    </message>
    <message>
        <source>The file holds more than {most} GB when unpacked. Use fewer rows or columns.</source>
        <translation>檔案解壓縮後超過 {most} GB。請減少列數或欄數。</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>逗號</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>Full-width commas</source>
        <translation>全形逗號</translation>
    </message>
    <message>
        <source>UTF-8</source>
        <translation>UTF-8</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>GBK</source>
        <translation>GBK</translation>
    </message>
    <message>
        <source>Big5</source>
        <translation>Big5</translation>
    </message>
    <message>
        <source>Shift-JIS</source>
        <translation>Shift-JIS</translation>
    </message>
    <message>
        <source>Korean (CP949)</source>
        <translation>韓文（CP949）</translation>
    </message>
    <message>
        <source>Windows-1250</source>
        <translation>Windows-1250</translation>
    </message>
    <message>
        <source>Windows-1251</source>
        <translation>Windows-1251</translation>
    </message>
    <message>
        <source>Windows-1252</source>
        <translation>Windows-1252</translation>
    </message>
    <message>
        <source>Windows-1254</source>
        <translation>Windows-1254</translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma.</source>
        <translation>分隔符號必須是單一字元，例如逗號。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小數點符號必須是句點或逗號。</translation>
    </message>
    <message>
        <source>The header must be a line number from 1, or 0 for none.</source>
        <translation>標題列須為從 1 起算的行號，或以 0 表示沒有標題列。</translation>
    </message>
    <message>
        <source>Sheet “{name}”</source>
        <translation>工作表「{name}」</translation>
    </message>
    <message>
        <source>Table “{name}”</source>
        <translation>表格「{name}」</translation>
    </message>
    <message>
        <source>Separated by “{mark}”</source>
        <translation>以「{mark}」分隔</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>以逗號為小數點</translation>
    </message>
    <message>
        <source>rows and columns swapped</source>
        <translation>列與欄已互換</translation>
    </message>
    <message>
        <source>header in lines {first} to {last}</source>
        <translation>標題列在第 {first} 至 {last} 行</translation>
    </message>
    <message>
        <source>header in line {line}</source>
        <translation>標題列在第 {line} 行</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>沒有標題列</translation>
    </message>
    <message>
        <source>lines kept as rows: {lines}</source>
        <translation>保留為資料的行：{lines}</translation>
    </message>
    <message>
        <source>lines without data skipped: {count}</source>
        <translation>已略過無資料的 {count} 行</translation>
    </message>
    <message>
        <source>No centres were given. Type them like this: 4,3; 5,3</source>
        <translation>未提供群集中心。請依此格式輸入：4,3; 5,3</translation>
    </message>
    <message>
        <source>“{cell}” may be one number or several. Write one number as {one}, and several as ({several}).</source>
        <translation>「{cell}」可能是一個數，也可能是幾個數。一個數請寫成 {one}，幾個數請寫成 ({several})。</translation>
    </message>
    <message>
        <source>Point {number} differs from the first in its number of values: {count} against {first}. Give each point the same number.</source>
        <translation>第 {number} 個點有 {count} 個值，但第 1 個點有 {first} 個。請讓每個點的值個數相同。</translation>
    </message>
    <message>
        <source>“{text}” is not a point. Write each point as numbers in brackets.</source>
        <translation>「{text}」不是一個點。請把每個點的座標寫在括號內。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or is not a project. Open another copy.</source>
        <translation>「{name}」已損毀或不是專案檔。請開啟其他複本。</translation>
    </message>
    <message>
        <source>The project is too large to open. Make one from a sample of the rows.</source>
        <translation>專案太大，無法開啟。請抽取部分資料列另建專案。</translation>
    </message>
    <message>
        <source>A newer kmeans-gui saved this project. Update kmeans-gui to open it.</source>
        <translation>此專案由較新版的 kmeans-gui 儲存。請更新 kmeans-gui 後再開啟。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or holds pickled objects, which are unsafe to load. Save it again as an array of numbers.</source>
        <translation>「{name}」已損毀，或含有無法安全載入的 pickle 物件。請重新儲存為數值陣列。</translation>
    </message>
    <message>
        <source>Reading Parquet needs an extra package. Install it with: pip install pyarrow</source>
        <translation>讀取 Parquet 需要額外的套件。安裝指令：pip install pyarrow</translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that is never closed, or an enormous cell. Correct that line.</source>
        <translation>第 {line} 行有未成對的引號，或有過大的儲存格。請更正該行。</translation>
    </message>
    <message>
        <source>Line {line} has {count} cells, but the table has only {width} across. Correct that line, or choose another separator.</source>
        <translation>第 {line} 行有 {count} 個儲存格，但表格只有 {width} 欄。請更正該行，或改選其他分隔符號。</translation>
    </message>
    <message>
        <source>The new table needs the columns that were clustered: {names}. It has: {others}.</source>
        <translation>新表格須包含用來分群的欄：{names}。目前的欄為：{others}。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. Give a number from 1 to {count} or one of: {names}.</source>
        <translation>沒有「{name}」這一欄。請指定 1 到 {count} 的欄號，或下列欄名之一：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, has a password or is no workbook. Save it as XLSX or CSV.</source>
        <translation>「{name}」已損毀、設有密碼或不是活頁簿。請另存為 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. Choose one of: {names}.</source>
        <translation>沒有名為「{name}」的工作表。可選擇：{names}。</translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {cause}. Check its name and permissions.</source>
        <translation>無法讀取「{path}」：{cause}。請檢查名稱與權限。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or cut short. Save or download it again.</source>
        <translation>「{name}」已損毀或不完整。請重新儲存或下載。</translation>
    </message>
    <message>
        <source>This is a binary file, not a table. Save the data as CSV or XLSX.</source>
        <translation>這是二進位檔案，不是表格。請將資料儲存為 CSV 或 XLSX。</translation>
    </message>
    <message>
        <source>The file is not {encoding} text. Choose its encoding.</source>
        <translation>此檔案不是 {encoding} 文字檔。請選擇它的編碼。</translation>
    </message>
    <message>
        <source>A line of the file is megabytes long. Put each row on its own line.</source>
        <translation>檔案中有一行長達數 MB。請讓每筆資料各占一行。</translation>
    </message>
    <message>
        <source>Column “{name}” numbers the rows, so it is not a feature.</source>
        <translation>「{name}」欄是流水號，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like a key, so it is not a feature.</source>
        <translation>「{name}」欄看起來是識別碼，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds codes with leading zeros or many digits, so it is not a feature.</source>
        <translation>「{name}」欄是以零開頭或位數很多的代碼，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds dates, so it is not a feature.</source>
        <translation>「{name}」欄是日期，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like a known class, so it is not a feature.</source>
        <translation>「{name}」欄看起來是已知類別，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds names or other text, so it is not a feature.</source>
        <translation>「{name}」欄是名稱或其他文字，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” is empty, so it is not a feature.</source>
        <translation>「{name}」欄是空的，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Column “{name}” holds lists or records, so its cells were not read.</source>
        <translation>欄「{name}」含有清單或記錄，因此未讀取其內容。</translation>
    </message>
    <message>
        <source>Column “{name}” is from an earlier clustering, so it is not a feature.</source>
        <translation>「{name}」欄來自先前的分群結果，因此不當作特徵。</translation>
    </message>
    <message>
        <source>Rows edited since the data was read: {count}.</source>
        <translation>讀入資料後編輯過的列數：{count}。</translation>
    </message>
    <message>
        <source>Rows deleted since the data was read: {count}.</source>
        <translation>讀入資料後刪除的列數：{count}。</translation>
    </message>
    <message>
        <source>A row or centre that is all zeros has no direction for the cosine distance. Remove it, or change the scaling or the distance.</source>
        <translation>全為零的列或中心沒有方向，無法計算餘弦距離。請將其移除，或變更縮放方式或距離。</translation>
    </message>
    <message>
        <source>The distance function must return one finite number, 0 or more.</source>
        <translation>距離函式必須傳回一個不小於 0 的有限數值。</translation>
    </message>
    <message>
        <source>In the manner of CLARA, swaps were shortlisted on a sample of {count} rows. J and the clusters are those of all rows.</source>
        <translation>仿照 CLARA，先以抽出的 {count} 列篩選候選交換。J 與各群集仍依全部的列計算。</translation>
    </message>
    <message>
        <source>{method} cannot use that distance. Choose one of: {names}.</source>
        <translation>{method} 無法使用該距離。可選擇：{names}。</translation>
    </message>
    <message>
        <source>{method} has no start called “{name}”. Choose one of: {names}.</source>
        <translation>{method} 沒有名為「{name}」的初始化方法。可選擇：{names}。</translation>
    </message>
    <message>
        <source>The fuzziness must be above 1, and at most {most}.</source>
        <translation>模糊指數必須大於 1，且不超過 {most}。</translation>
    </message>
    <message>
        <source>{method} has no γ. Leave it out.</source>
        <translation>{method} 沒有參數 γ，請將其省略。</translation>
    </message>
    <message>
        <source>γ must be a number above 0.</source>
        <translation>γ 必須是大於 0 的數。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-means</translation>
    </message>
    <message>
        <source>sum of squared distances</source>
        <translation>距離平方和</translation>
    </message>
    <message>
        <source>squared distance</source>
        <translation>距離的平方</translation>
    </message>
    <message>
        <source>k-medians</source>
        <translation>k-medians</translation>
    </message>
    <message>
        <source>sum of Manhattan distances</source>
        <translation>曼哈頓距離總和</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>曼哈頓距離</translation>
    </message>
    <message>
        <source>Spherical k-means</source>
        <translation>球面 k-means</translation>
    </message>
    <message>
        <source>sum of cosine distances</source>
        <translation>餘弦距離總和</translation>
    </message>
    <message>
        <source>cosine distance</source>
        <translation>餘弦距離</translation>
    </message>
    <message>
        <source>k-medoids (PAM)</source>
        <translation>k-medoids（PAM）</translation>
    </message>
    <message>
        <source>sum of distances</source>
        <translation>距離總和</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>k-modes</source>
        <translation>k-modes</translation>
    </message>
    <message>
        <source>number of mismatches</source>
        <translation>不相符總數</translation>
    </message>
    <message>
        <source>mismatches</source>
        <translation>不相符數</translation>
    </message>
    <message>
        <source>k-prototypes</source>
        <translation>k-prototypes</translation>
    </message>
    <message>
        <source>sum of squared distances and γ × mismatches</source>
        <translation>距離平方與 γ × 不相符數的總和</translation>
    </message>
    <message>
        <source>squared distance + γ × mismatches</source>
        <translation>距離的平方 + γ × 不相符數</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>逐列</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>歐氏距離</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈頓距離</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>餘弦距離</translation>
    </message>
    <message>
        <source>Gower</source>
        <translation>Gower 距離</translation>
    </message>
    <message>
        <source>Distance matrix</source>
        <translation>距離矩陣</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>簡單配對</translation>
    </message>
    <message>
        <source>Euclidean and matching</source>
        <translation>歐氏距離與簡單配對</translation>
    </message>
    <message>
        <source>{method} cannot use that update. Choose one of: {names}.</source>
        <translation>{method} 不能使用這種更新方式。請從中選擇：{names}。</translation>
    </message>
    <message>
        <source>Say for each column, once, whether it holds categories.</source>
        <translation>請逐欄指明是否為類別欄，每欄一次。</translation>
    </message>
    <message>
        <source>Give one value for each clustered column.</source>
        <translation>請為用來分群的每一欄提供一個值。</translation>
    </message>
    <message>
        <source>Give at least one centre.</source>
        <translation>請至少提供一個群集中心。</translation>
    </message>
    <message>
        <source>Give each row the number of one of the centres.</source>
        <translation>請為每列指定其中一個中心的編號。</translation>
    </message>
    <message>
        <source>k must be a whole number from 1 to {most}.</source>
        <translation>k 必須是 1 到 {most} 的整數。</translation>
    </message>
    <message>
        <source>Every row has the same direction, so the cosine distance cannot part them.</source>
        <translation>所有列的方向都相同，餘弦距離無法將它們分開。</translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct directions: to the cosine distance, rows in proportion are one point. Lower k or change the distance.</source>
        <translation>k 為 {k}，但相異的方向只有 {count} 個：依餘弦距離，成比例的列是同一個點。請降低 k 或變更距離。</translation>
    </message>
    <message>
        <source>k is {k}, but there is only 1 distinct point. Add points or use k = 1.</source>
        <translation>k 為 {k}，但相異的點只有 1 個。請新增點，或改用 k = 1。</translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct points. Lower k to {count}.</source>
        <translation>k 為 {k}，但相異的點只有 {count} 個。請把 k 降為 {count}。</translation>
    </message>
    <message>
        <source>Give the values as rows of numbers, all of one length.</source>
        <translation>請逐列提供數值，各列長度相同。</translation>
    </message>
    <message>
        <source>The values are too large to square. Scale them down.</source>
        <translation>數值太大，無法取平方。請依比例縮小。</translation>
    </message>
    <message>
        <source>Some values are missing or infinite. Remove or replace them.</source>
        <translation>有遺漏值或無限大的值。請移除或取代。</translation>
    </message>
    <message>
        <source>There is nothing to cluster. Give at least one row and one column.</source>
        <translation>沒有可分群的資料。請至少提供一列一欄。</translation>
    </message>
    <message>
        <source>The values are too small to square. Scale them up.</source>
        <translation>數值太小，無法取平方。請依比例放大。</translation>
    </message>
    <message>
        <source>Given rows</source>
        <translation>給定的列</translation>
    </message>
    <message>
        <source>Given partition</source>
        <translation>給定的分割</translation>
    </message>
    <message>
        <source>θ must be a number above 0.</source>
        <translation>θ 必須是大於 0 的數。</translation>
    </message>
    <message>
        <source>Search effort</source>
        <translation>搜尋強度</translation>
    </message>
    <message>
        <source>Fill gaps</source>
        <translation>填補遺漏值</translation>
    </message>
    <message>
        <source>Fill gaps with</source>
        <translation>遺漏值填補方式</translation>
    </message>
    <message>
        <source>The most iterations must be a whole number, 1 or more.</source>
        <translation>迭代次數上限必須是不小於 1 的整數。</translation>
    </message>
    <message>
        <source>The tolerance must be a number, 0 or more.</source>
        <translation>收斂門檻必須是不小於 0 的數。</translation>
    </message>
    <message>
        <source>The tolerance must apply to J or to E.</source>
        <translation>收斂門檻只能用於 J 或 E。</translation>
    </message>
    <message>
        <source>Fuzziness m</source>
        <translation>模糊指數 m</translation>
    </message>
    <message>
        <source>Mean update</source>
        <translation>平均值更新</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>亂數種子必須是不小於 0 的整數。</translation>
    </message>
    <message>
        <source>A partition, with k = {k}: {sets}</source>
        <translation>一個分割，k = {k}：{sets}</translation>
    </message>
    <message>
        <source>Rows as centres, with k = {k}: {rows}</source>
        <translation>以這些列為中心，k = {k}：{rows}</translation>
    </message>
    <message>
        <source>Centres, with k = {k}: {centres}</source>
        <translation>中心，k = {k}：{centres}</translation>
    </message>
    <message>
        <source>Name the starting rows, such as A1, B1 or 1, 4.</source>
        <translation>請指定作為初始中心的列，如 A1, B1 或 1, 4。</translation>
    </message>
    <message>
        <source>Row {row} is given twice.</source>
        <translation>第 {row} 列重複給出。</translation>
    </message>
    <message>
        <source>Give each row a cluster, and each of the {k} clusters a row.</source>
        <translation>請為每一列指定一個群集，並讓 {k} 個群集都至少有一列。</translation>
    </message>
    <message>
        <source>Row {row} is not clustered, so it cannot be a starting centre.</source>
        <translation>第 {row} 列不參與分群，不能作為初始中心。</translation>
    </message>
    <message>
        <source>There is no row “{name}”.</source>
        <translation>沒有「{name}」這一列。</translation>
    </message>
    <message>
        <source>Give all the rows by name, or all by number.</source>
        <translation>請全部使用列名，或全部使用列號。</translation>
    </message>
    <message>
        <source>The starting partition needs a label for each of the {rows} rows, but has {count}.</source>
        <translation>初始分割需要為 {rows} 列各給一個標籤，但給出了 {count} 個。</translation>
    </message>
    <message>
        <source>The starting centres must be {k} × {columns} numbers (centres × columns), not {shape}.</source>
        <translation>初始群集中心必須是 {k} × {columns} 個數（中心數 × 欄數），而不是 {shape}。</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>First k rows</source>
        <translation>前 k 列</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>隨機選列</translation>
    </message>
    <message>
        <source>Random in the bounding box</source>
        <translation>資料範圍內隨機</translation>
    </message>
    <message>
        <source>Farthest first</source>
        <translation>最遠點優先</translation>
    </message>
    <message>
        <source>Max-min distance</source>
        <translation>最大最小距離</translation>
    </message>
    <message>
        <source>Random partition</source>
        <translation>隨機分割</translation>
    </message>
    <message>
        <source>BUILD (greedy)</source>
        <translation>BUILD（貪婪法）</translation>
    </message>
    <message>
        <source>Huang’s (by frequency)</source>
        <translation>Huang 法（依次數）</translation>
    </message>
    <message>
        <source>Cao’s (by density)</source>
        <translation>Cao 法（依密度）</translation>
    </message>
    <message>
        <source>Some points are too close together to tell apart. Lower k.</source>
        <translation>有些點太過接近，無法區分。請降低 k。</translation>
    </message>
    <message>
        <source>The figure “{title}” does not apply here. Choose one of: {names}.</source>
        <translation>「{title}」圖在此不適用。可選擇：{names}。</translation>
    </message>
    <message>
        <source>{title} (unfinished run)</source>
        <translation>{title}（執行未完成）</translation>
    </message>
    <message>
        <source>{title} (estimated)</source>
        <translation>{title}（估計值）</translation>
    </message>
    <message>
        <source>The first {shown} of {count} category columns</source>
        <translation>{count} 個類別欄中的前 {shown} 個</translation>
    </message>
    <message>
        <source>Mean silhouette</source>
        <translation>平均輪廓係數</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布圖</translation>
    </message>
    <message>
        <source>Reduced picture</source>
        <translation>減色圖片</translation>
    </message>
    <message>
        <source>The picture at several k</source>
        <translation>不同 k 下的圖片</translation>
    </message>
    <message>
        <source>Clusters with hulls</source>
        <translation>群集與凸包</translation>
    </message>
    <message>
        <source>Clusters with ellipses</source>
        <translation>群集與橢圓</translation>
    </message>
    <message>
        <source>Principal components with loadings</source>
        <translation>主成分與負荷量</translation>
    </message>
    <message>
        <source>Pair plot</source>
        <translation>散布圖矩陣</translation>
    </message>
    <message>
        <source>Centres as pictures</source>
        <translation>中心的影像</translation>
    </message>
    <message>
        <source>Heatmap of centres</source>
        <translation>群集中心熱圖</translation>
    </message>
    <message>
        <source>Profile in data units</source>
        <translation>群集剖面（原始單位）</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>分鏡圖</translation>
    </message>
    <message>
        <source>J by iteration</source>
        <translation>J 隨迭代的變化</translation>
    </message>
    <message>
        <source>E by iteration</source>
        <translation>E 隨迭代的變化</translation>
    </message>
    <message>
        <source>Silhouette of each row</source>
        <translation>各列的輪廓係數</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>群集剖面</translation>
    </message>
    <message>
        <source>Category shares</source>
        <translation>類別比例</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>讀取方式</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Rows clustered</source>
        <translation>納入分群的列數</translation>
    </message>
    <message>
        <source>Columns clustered</source>
        <translation>用來分群的欄</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Minimises</source>
        <translation>最小化目標</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>特徵縮放</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>迭代次數上限</translation>
    </message>
    <message>
        <source>{measure} drops by at most {tolerance}</source>
        <translation>{measure} 的降幅不超過 {tolerance}</translation>
    </message>
    <message>
        <source>Stops when</source>
        <translation>停止條件</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次數</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特徵</translation>
    </message>
    <message>
        <source>row name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>known class</source>
        <translation>已知類別</translation>
    </message>
    <message>
        <source>from −1 to 1; higher is better</source>
        <translation>介於 −1 到 1；愈大愈好</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>愈大愈好</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>愈小愈好</translation>
    </message>
    <message>
        <source>{name}: {method} clustering</source>
        <translation>{name}：{method} 分群</translation>
    </message>
    <message>
        <source>{method} clustering</source>
        <translation>{method} 分群</translation>
    </message>
    <message>
        <source>With k = {k}, J is {J} after iteration {iteration}.</source>
        <translation>k = {k} 時，第 {iteration} 次迭代後 J 為 {J}。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>How the clusters differ</source>
        <translation>各群集的差異</translation>
    </message>
    <message>
        <source>Fit and separation</source>
        <translation>配適與分離程度</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>穩定性</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成員</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>研究方法</translation>
    </message>
    <message>
        <source>How the centres moved</source>
        <translation>群集中心的移動過程</translation>
    </message>
    <message>
        <source>Give the report&apos;s sections as a list from: {names}.</source>
        <translation>請以清單給出報告的章節，可選：{names}。</translation>
    </message>
    <message>
        <source>The section “{name}” does not apply here. Choose from: {names}.</source>
        <translation>章節「{name}」在此不適用。可選：{names}。</translation>
    </message>
    <message>
        <source>The centres started where they end, and did not move.</source>
        <translation>群集中心一開始就在最終位置，沒有移動。</translation>
    </message>
    <message>
        <source>The workbook lists every centre at every iteration.</source>
        <translation>活頁簿中列出了每次迭代的所有群集中心。</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>評估指標</translation>
    </message>
    <message>
        <source>criterion</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Each outline encloses a cluster.</source>
        <translation>每條外框線圍住一個群集。</translation>
    </message>
    <message>
        <source>With k = {k}, {method} divided the {rows} rows into clusters of {least} to {most} rows (J = {J}).</source>
        <translation>{method} 將 {rows} 列資料分為 {k} 個群集，各群集含 {least} 至 {most} 列（J = {J}）。</translation>
    </message>
    <message>
        <source>The clusters account for {share} of the total sum of squares (R² = {value}).</source>
        <translation>此分群解釋了總平方和的 {share}（R² = {value}）。</translation>
    </message>
    <message>
        <source>The mean silhouette is {value}.</source>
        <translation>平均輪廓係數為 {value}。</translation>
    </message>
    <message>
        <source>Stability says whether a division can be found again, not whether gaps lie between its groups.</source>
        <translation>穩定性說明的是這種劃分能否重現，而不是各組之間有無間隔。</translation>
    </message>
    <message>
        <source>Each cluster is summed up by its centre.</source>
        <translation>每個群集由其中心概括。</translation>
    </message>
    <message>
        <source>Cluster {number} ({name}) holds {share} of the rows (n = {size}).</source>
        <translation>群集 {number}（{name}）佔全部樣本的 {share}（n = {size}）。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>It is best told apart by {traits}.</source>
        <translation>最能區分該群集的是 {traits}。</translation>
    </message>
    <message>
        <source>Typical rows: {rows}.</source>
        <translation>典型樣本：{rows}。</translation>
    </message>
    <message>
        <source>{column} (mean {value}; overall {overall})</source>
        <translation>{column}（平均數 {value}，整體 {overall}）</translation>
    </message>
    <message>
        <source>{column} (geometric mean {value}; overall {overall})</source>
        <translation>{column}（幾何平均數 {value}；整體 {overall}）</translation>
    </message>
    <message>
        <source>{column} (“{category}” in {value}; overall {overall})</source>
        <translation>{column}（「{category}」佔 {value}，整體 {overall}）</translation>
    </message>
    <message>
        <source>A box spans the quartiles, with the median across it. Whiskers reach the farthest values within 1.5 times its height.</source>
        <translation>箱體為上下四分位數，橫線為中位數；鬚線延伸至 1.5 倍四分位距以內的最遠值。</translation>
    </message>
    <message>
        <source>The arrows share one arbitrary scale.</source>
        <translation>各箭頭依同一比例縮放，比例本身沒有意義。</translation>
    </message>
    <message>
        <source>The clusters were also compared on the columns that were not clustered.</source>
        <translation>另外比較了各群集在未參與分群的欄上的差異。</translation>
    </message>
    <message>
        <source>The clusters differ most in {most} (F = {high}) and least in {least} (F = {low}).</source>
        <translation>各群集在 {most} 上差異最大（F = {high}），在 {least} 上差異最小（F = {low}）。</translation>
    </message>
    <message>
        <source>Of a total sum of squares of {total}, {between} lies between the clusters and {within} within them.</source>
        <translation>總平方和為 {total}，其中群集間平方和為 {between}，群集內平方和為 {within}。</translation>
    </message>
    <message>
        <source>Distances and silhouettes show how well the clusters are separated.</source>
        <translation>距離和輪廓係數反映各群集的分離程度。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>意義</translation>
    </message>
    <message>
        <source>mean Jaccard index</source>
        <translation>平均 Jaccard 係數</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Bootstrap stability by cluster</source>
        <translation>各群集的 Bootstrap 穩定性</translation>
    </message>
    <message>
        <source>The values of k that each criterion favours</source>
        <translation>各指標建議的 k 值</translation>
    </message>
    <message>
        <source>Criteria for each k</source>
        <translation>各 k 值的評估指標</translation>
    </message>
    <message>
        <source>The choice of k</source>
        <translation>k 的選擇</translation>
    </message>
    <message>
        <source>Start for each k: {start}.</source>
        <translation>各個 k 的初始化方法：{start}。</translation>
    </message>
    <message>
        <source>The clusters</source>
        <translation>各群集的情形</translation>
    </message>
    <message>
        <source>The adjusted Rand index is {value}.</source>
        <translation>調整蘭德指數為 {value}。</translation>
    </message>
    <message>
        <source>Reproducing this result</source>
        <translation>重現此結果</translation>
    </message>
    <message>
        <source>Find best chose the centres, and a further iteration leaves them in place.</source>
        <translation>中心由「尋找最佳解」選出，再迭代一次也不會移動。</translation>
    </message>
    <message>
        <source>The distance was a Python function, which the report cannot hold.</source>
        <translation>所用的距離是 Python 函式，無法寫入報告。</translation>
    </message>
    <message>
        <source>Run it in the folder that holds the data file.</source>
        <translation>請在資料檔案所在的資料夾中執行。</translation>
    </message>
    <message>
        <source>Save the project, or the Python script, to reproduce this run.</source>
        <translation>儲存專案或 Python 指令碼，即可重現本次執行。</translation>
    </message>
    <message>
        <source>The working, step by step</source>
        <translation>逐步計算過程</translation>
    </message>
    <message>
        <source>{name} is {curve} there and {run} here.</source>
        <translation>{name}：曲線上為 {curve}，本次執行為 {run}。</translation>
    </message>
    <message>
        <source>At k = {k} the curves show another clustering than this run&apos;s.</source>
        <translation>k = {k} 時，曲線所示的分群與本次執行的不同。</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>類別數</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>The columns of the data</source>
        <translation>資料各欄概況</translation>
    </message>
    <message>
        <source>role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Author: {name}</source>
        <translation>作者：{name}</translation>
    </message>
    <message>
        <source>Student number: {number}</source>
        <translation>學號：{number}</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>表 {number}</translation>
    </message>
    <message>
        <source>Figure {number}</source>
        <translation>圖 {number}</translation>
    </message>
    <message>
        <source>See {labels}.</source>
        <translation>見{labels}。</translation>
    </message>
    <message>
        <source>Shown: {rows} of {all_rows} rows, and {columns} of {all_columns} columns.</source>
        <translation>顯示 {all_rows} 列中的 {rows} 列、{all_columns} 欄中的 {columns} 欄。</translation>
    </message>
    <message>
        <source>A script cannot hold your distance function. Keep your own script.</source>
        <translation>指令碼無法包含你的距離函式。請保留你自己的指令碼。</translation>
    </message>
    <message>
        <source>This table is too large to copy inside a script. Export the script as a file, and the data is saved beside it.</source>
        <translation>表格太大，無法隨指令碼一起複製。請將指令碼匯出為檔案，資料會儲存在它旁邊。</translation>
    </message>
    <message>
        <source>Made by kmeans-gui {version}. Labels count from 0.</source>
        <translation>由 kmeans-gui {version} 產生。群集標籤從 0 起算。</translation>
    </message>
    <message>
        <source>A figure&apos;s width and height must be from {least:g} to {most:g} cm.</source>
        <translation>圖的寬度與高度必須介於 {least:g} 到 {most:g} 公分。</translation>
    </message>
    <message>
        <source>The dpi must be from {least} to {most}.</source>
        <translation>dpi 必須介於 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>Give the legend&apos;s texts as a list, one for each entry.</source>
        <translation>請以串列指定圖例文字，每個項目一則。</translation>
    </message>
    <message>
        <source>{width} × {height} pixels is too large a figure. Lower its size or its dpi.</source>
        <translation>{width} × {height} 像素的圖太大。請縮小尺寸或降低 dpi。</translation>
    </message>
    <message>
        <source>Give an axis&apos;s limits as two numbers, the least and the greatest.</source>
        <translation>座標軸範圍須為兩個數：下限和上限。</translation>
    </message>
    <message>
        <source>An axis cannot run from {low:g} to {high:g}. Make the first limit the smaller.</source>
        <translation>座標軸不能從 {low:g} 到 {high:g}。下限須小於上限。</translation>
    </message>
    <message>
        <source>Give what cluster or sweep returned, or the result of a Run.</source>
        <translation>請傳入 cluster 或 sweep 的傳回值，或 Run 的結果。</translation>
    </message>
    <message>
        <source>This export needs a run, not only a sweep. Run a clustering first.</source>
        <translation>這項匯出需要分群結果，只逐一嘗試 k 還不夠。請先執行分群。</translation>
    </message>
    <message>
        <source>The axes must be two or three of these columns: {names}.</source>
        <translation>座標軸必須是以下欄中的兩欄或三欄：{names}。</translation>
    </message>
    <message>
        <source>No clear elbow.</source>
        <translation>沒有明顯的肘部。</translation>
    </message>
    <message>
        <source>The elbow is at k = {k}.</source>
        <translation>肘部在 k = {k}。</translation>
    </message>
    <message>
        <source>{method}, k = {k}. Start: {start}. Seed: {seed}. Rows: {rows}. Iterations: {iterations}.</source>
        <translation>{method}，k = {k}。初始化：{start}。亂數種子：{seed}。列數：{rows}。迭代次數：{iterations}。</translation>
    </message>
    <message>
        <source>stability</source>
        <translation>穩定性</translation>
    </message>
    <message>
        <source>{method}. Start: {start}. Seed: {seed}. Rows: {rows}.</source>
        <translation>{method}。初始化：{start}。亂數種子：{seed}。列數：{rows}。</translation>
    </message>
    <message>
        <source>New rows: {rows}. Each has its nearest centre.</source>
        <translation>新資料共 {rows} 列，每列歸入最近的群集中心。</translation>
    </message>
    <message>
        <source>The far rows: {rows}</source>
        <translation>過遠的列：{rows}</translation>
    </message>
    <message>
        <source>Read as: {how}.</source>
        <translation>讀取方式：{how}。</translation>
    </message>
    <message>
        <source>--fill-gaps, --zero or --columns would keep those rows.</source>
        <translation>用 --fill-gaps、--zero 或 --columns 可保留這些列。</translation>
    </message>
    <message>
        <source>--log with those columns would lessen their skew.</source>
        <translation>對這些欄使用 --log 可減輕偏斜。</translation>
    </message>
    <message>
        <source>--scale zscore would give the columns equal weight.</source>
        <translation>使用 --scale zscore 可讓各欄均衡。</translation>
    </message>
    <message>
        <source>Lines without data skipped: {count}.</source>
        <translation>已略過 {count} 行沒有資料的內容。</translation>
    </message>
    <message>
        <source>The silhouette is an estimate from a sample of the rows.</source>
        <translation>輪廓係數是抽取部分資料列所得的估計值。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>群集中心</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令列</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>A cell is longer than the {most} characters that Excel holds. Save as CSV.</source>
        <translation>有儲存格超過 Excel 的 {most} 個字元上限。請儲存為 CSV。</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows and {columns} columns. Save as CSV.</source>
        <translation>Excel 工作表最多容納 {rows} 列、{columns} 欄。請儲存為 CSV。</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a clustering first.</source>
        <translation>還沒有可匯出的內容。請先執行分群。</translation>
    </message>
    <message>
        <source>A {suffix} file cannot hold “{what}”. Use one of: {suffixes}.</source>
        <translation>{suffix} 檔案無法存放「{what}」。可用的格式：{suffixes}。</translation>
    </message>
    <message>
        <source>There is no export “{what}”. Choose one of: {names}.</source>
        <translation>沒有「{what}」這個匯出項目。可選擇：{names}。</translation>
    </message>
    <message>
        <source>“{what}” needs an --out of its own that ends with one of: {suffixes}.</source>
        <translation>「{what}」需要單獨的 --out，並以下列副檔名之一結尾：{suffixes}。</translation>
    </message>
    <message>
        <source>“{path}” is the input file, and is not replaced. Choose another name.</source>
        <translation>「{path}」是輸入檔，不會被覆寫。請改用其他名稱。</translation>
    </message>
    <message>
        <source>Reduced picture…</source>
        <translation>減色圖片…</translation>
    </message>
    <message>
        <source>The name “{name}” does not say which format to write. End it with one of: {suffixes}.</source>
        <translation>無法從名稱「{name}」判斷要寫入的格式。請使用下列副檔名之一：{suffixes}。</translation>
    </message>
    <message>
        <source>A project cannot hold your distance function. Save the tables instead.</source>
        <translation>專案無法包含你的距離函式。請改為儲存表格。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 活頁簿</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 影像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 向量圖</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 動畫</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文件</translation>
    </message>
    <message>
        <source>Report as a Word document…</source>
        <translation>Word 報告…</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML 報告</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 指令碼</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>A place on this plot is not a whole row. Add rows in the Points table.</source>
        <translation>此圖上的位置無法決定完整的一列。請在「資料點」表格中新增列。</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>刪除列</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>新增列</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>重新命名欄</translation>
    </message>
    <message>
        <source>While the assignment is held, k stays {k}.</source>
        <translation>固定指派時，k 維持為 {k}。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在繪圖</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>圖已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The script is on the clipboard.</source>
        <translation>指令碼已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在匯出</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在讀取</translation>
    </message>
    <message>
        <source>It describes the run, not the trial position of the centre that you dragged.</source>
        <translation>其中描述的是本次執行，而不是你拖曳中心所試的位置。</translation>
    </message>
    <message>
        <source>Something went wrong inside kmeans-gui ({error}). Your work is kept. The details are in {log}.</source>
        <translation>kmeans-gui 發生內部錯誤（{error}）。你的工作內容已保留。詳情請見 {log}。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>“{name}” was changed elsewhere after you opened it, so it was not saved. Overwrite those changes, or use Save as to keep both.</source>
        <translation>「{name}」在您開啟後已在別處被修改，因此未儲存。可以覆寫那些修改，或用「另存新檔」同時保留兩份。</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已儲存 {name}</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在儲存</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>貼上的圖片</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>貼上的資料</translation>
    </message>
    <message>
        <source>Open it anyway</source>
        <translation>仍要開啟</translation>
    </message>
    <message>
        <source>Use {method}</source>
        <translation>使用 {method}</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>顯示該列</translation>
    </message>
    <message>
        <source>Make the words gaps</source>
        <translation>將這些文字視為遺漏值</translation>
    </message>
    <message>
        <source>Leave the log off</source>
        <translation>不取對數</translation>
    </message>
    <message>
        <source>This table is square and symmetric, with zeros on its diagonal. What does it hold?</source>
        <translation>此表是對角線為 0 的對稱方陣。其中的數是什麼？</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Find best stopped once more work bought little. J may still fall slightly.</source>
        <translation>繼續搜尋成效甚微，「尋找最佳解」已停止。J 仍可能略微下降。</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>延長搜尋</translation>
    </message>
    <message>
        <source>This run stopped at J = {J}. The best found is {best}, which is {share} lower.</source>
        <translation>本次執行停在 J = {J}。已知最佳為 {best}，低了 {share}。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Ignore them</source>
        <translation>忽略這些欄</translation>
    </message>
    <message>
        <source>Make it the class</source>
        <translation>設為已知類別</translation>
    </message>
    <message>
        <source>Keep as data</source>
        <translation>保留為資料</translation>
    </message>
    <message>
        <source>Take logs</source>
        <translation>取對數</translation>
    </message>
    <message>
        <source>Log and standardise</source>
        <translation>取對數並標準化</translation>
    </message>
    <message>
        <source>Read “{mark}” as 0</source>
        <translation>將「{mark}」讀作 0</translation>
    </message>
    <message>
        <source>Column “{name}” dominates the distances.</source>
        <translation>距離主要由「{name}」欄決定。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>標準化</translation>
    </message>
    <message>
        <source>This table is mostly categories, which this method leaves out.</source>
        <translation>此表格以類別欄為主，但此方法不使用類別欄。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like years, not a measurement.</source>
        <translation>「{name}」欄看起來是年份，而不是測量值。</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>忽略此欄</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>正在計算</translation>
    </message>
    <message>
        <source>Trying starts</source>
        <translation>正在嘗試各種初始化</translation>
    </message>
    <message>
        <source>Trying each k</source>
        <translation>正在逐一嘗試 k</translation>
    </message>
    <message>
        <source>Find best</source>
        <translation>尋找最佳解</translation>
    </message>
    <message>
        <source>Search cancelled. This is the best found so far.</source>
        <translation>已取消搜尋。這是目前找到的最佳結果。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在執行</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>kmeans-gui closed with unsaved work. It has been kept.</source>
        <translation>kmeans-gui 上次關閉時有未儲存的內容，已為你保留。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer rows or columns.</source>
        <translation>記憶體不足。請減少列數或欄數。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Finding the best clustering</source>
        <translation>正在尋找最佳分群</translation>
    </message>
    <message>
        <source>Placing centres</source>
        <translation>正在選取初始中心</translation>
    </message>
    <message>
        <source>Cancelled. Reset places the centres again.</source>
        <translation>已取消。按「重設」可重新選取初始中心。</translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation>正在投影</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>New empty canvas</source>
        <translation>新增空白畫布</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Open with options…</source>
        <translation>以指定選項開啟…</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>匯入選項…</translation>
    </message>
    <message>
        <source>Change the separator, decimal mark, encoding, header or sheet.</source>
        <translation>變更分隔符號、小數點符號、編碼、標題列或工作表。</translation>
    </message>
    <message>
        <source>Generate data…</source>
        <translation>產生資料…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>儲存專案</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>另存專案…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Paste as new data</source>
        <translation>貼上為新資料</translation>
    </message>
    <message>
        <source>Delete the selected points.</source>
        <translation>刪除選取的點。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Choose which columns are features, row names or a known class.</source>
        <translation>選擇哪些欄當作特徵、列名或已知類別。</translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation>說明文字…</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>選取並移動</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>新增一個點</translation>
    </message>
    <message>
        <source>Spray brush</source>
        <translation>噴槍</translation>
    </message>
    <message>
        <source>Click to add a point. The plot must show every feature.</source>
        <translation>按一下以新增一個點。圖中須顯示所有特徵。</translation>
    </message>
    <message>
        <source>Open a table, a picture or a project. You can also drop a file on the window.</source>
        <translation>開啟表格、圖片或專案。也可以把檔案拖到視窗上。</translation>
    </message>
    <message>
        <source>Set an exercise…</source>
        <translation>出練習題…</translation>
    </message>
    <message>
        <source>Write question sheets in many variants, with a worked key.</source>
        <translation>產生多套練習題及其參考解答。</translation>
    </message>
    <message>
        <source>Type the data…</source>
        <translation>輸入資料…</translation>
    </message>
    <message>
        <source>Include rows</source>
        <translation>納入列</translation>
    </message>
    <message>
        <source>Exclude rows</source>
        <translation>排除列</translation>
    </message>
    <message>
        <source>An excluded row stays in the table, with no cluster.</source>
        <translation>被排除的列仍留在表中，但不屬於任何群。</translation>
    </message>
    <message>
        <source>Exclude outliers</source>
        <translation>排除離群值</translation>
    </message>
    <message>
        <source>Exclude rows more than 3 interquartile ranges outside a feature&apos;s quartiles.</source>
        <translation>排除在某個特徵上超出四分位數 3 倍四分位距以上的列。</translation>
    </message>
    <message>
        <source>Include all</source>
        <translation>全部納入</translation>
    </message>
    <message>
        <source>Cluster the excluded rows again.</source>
        <translation>讓被排除的列重新參與分群。</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>編輯點</translation>
    </message>
    <message>
        <source>Let the plot move, add and erase this file&apos;s points. Edited rows are marked.</source>
        <translation>允許在圖上移動、新增和擦除此檔案的點。編輯過的列會被標出。</translation>
    </message>
    <message>
        <source>Drag to pan, or drag a star or a point. A file&apos;s points need Edit points.</source>
        <translation>拖曳可平移檢視，也可拖曳星形或點。檔案中的點需先開啟「編輯點」。</translation>
    </message>
    <message>
        <source>Drag to spray points. The plot must show every feature.</source>
        <translation>拖曳以噴灑點。圖中須顯示所有特徵。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Click or drag to delete points.</source>
        <translation>按一下或拖曳即可刪除點。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw around points, then drag one to move them all, or press Delete.</source>
        <translation>圈選一些點，再拖曳其中一個即可一起移動，或按 Del 鍵刪除。</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>貼齊格線</translation>
    </message>
    <message>
        <source>Assign each point to its nearest centre, then update the centres.</source>
        <translation>把每個點指派給最近的群集中心，然後更新中心。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Play the steps one by one.</source>
        <translation>逐步播放。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>執行到底</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到開頭</translation>
    </message>
    <message>
        <source>Start again from the start rule.</source>
        <translation>依初始化方法重新開始。</translation>
    </message>
    <message>
        <source>Search for the clustering with the lowest J.</source>
        <translation>搜尋 J 最小的分群結果。</translation>
    </message>
    <message>
        <source>Repeat Find best with four times the effort.</source>
        <translation>以四倍的強度再次尋找最佳解。</translation>
    </message>
    <message>
        <source>Cancel work</source>
        <translation>取消工作</translation>
    </message>
    <message>
        <source>Half steps</source>
        <translation>半步模式</translation>
    </message>
    <message>
        <source>Make assigning and updating separate steps.</source>
        <translation>把指派與更新分成兩步。</translation>
    </message>
    <message>
        <source>Type the start…</source>
        <translation>輸入初始條件…</translation>
    </message>
    <message>
        <source>Give the centres, the rows or the partition to start from.</source>
        <translation>給出初始的中心、列或分割。</translation>
    </message>
    <message>
        <source>Hold the assignment</source>
        <translation>固定指派</translation>
    </message>
    <message>
        <source>After a step, drag a centre while its points stay with it, and watch J.</source>
        <translation>執行一步後拖曳中心，各點的歸屬維持不變，觀察 J 的變化。</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>更換亂數種子</translation>
    </message>
    <message>
        <source>Draw the start again with another seed.</source>
        <translation>換一個亂數種子，重新抽取初始中心。</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>釘選本次執行</translation>
    </message>
    <message>
        <source>Keep this run&apos;s trails and curve, to compare with the next.</source>
        <translation>保留本次執行的軌跡與曲線，以便和下一次比較。</translation>
    </message>
    <message>
        <source>Check my answer…</source>
        <translation>核對我的答案…</translation>
    </message>
    <message>
        <source>Compare your own centres or labels with this run.</source>
        <translation>將你自己算出的中心或標籤與本次執行比較。</translation>
    </message>
    <message>
        <source>Assign another file…</source>
        <translation>指派其他檔案的資料…</translation>
    </message>
    <message>
        <source>Give each row of another file the nearest of these centres.</source>
        <translation>把另一個檔案的每一列指派給目前最近的群集中心。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>中心連線</translation>
    </message>
    <message>
        <source>Known class as marker shape</source>
        <translation>以標記形狀表示已知類別</translation>
    </message>
    <message>
        <source>Always one scale for both axes</source>
        <translation>兩軸一律等比例</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三維</translation>
    </message>
    <message>
        <source>Add a Z axis. Drag to rotate the plot, or press Alt and an arrow key.</source>
        <translation>加入 Z 軸。拖曳或按 Alt 加方向鍵可旋轉圖形。</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Rotate up</source>
        <translation>向上旋轉</translation>
    </message>
    <message>
        <source>Rotate down</source>
        <translation>向下旋轉</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>符合視窗</translation>
    </message>
    <message>
        <source>Show all the points.</source>
        <translation>顯示所有的點。</translation>
    </message>
    <message>
        <source>Larger or smaller tables</source>
        <translation>放大或縮小表格區</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>簡報模式</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>圖表…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>動畫…</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估計值</translation>
    </message>
    <message>
        <source>Labelled rows…</source>
        <translation>附群集標籤的資料…</translation>
    </message>
    <message>
        <source>Centres…</source>
        <translation>群集中心…</translation>
    </message>
    <message>
        <source>Palette…</source>
        <translation>調色盤…</translation>
    </message>
    <message>
        <source>Centres by iteration…</source>
        <translation>各次迭代的群集中心…</translation>
    </message>
    <message>
        <source>Criteria for each k…</source>
        <translation>各個 k 的評估指標…</translation>
    </message>
    <message>
        <source>Each criterion&apos;s picks…</source>
        <translation>各指標的選擇…</translation>
    </message>
    <message>
        <source>Excel workbook of all tables…</source>
        <translation>含所有表格的 Excel 活頁簿…</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>Report as PDF…</source>
        <translation>PDF 報告…</translation>
    </message>
    <message>
        <source>Report as a web page…</source>
        <translation>網頁報告…</translation>
    </message>
    <message>
        <source>Copy the scatter</source>
        <translation>複製散布圖</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation>複製為 Python 程式碼</translation>
    </message>
    <message>
        <source>How k-means works</source>
        <translation>k-means 的原理</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
    <message>
        <source>Assigned rows</source>
        <translation>指派結果</translation>
    </message>
    <message>
        <source>Show only the far rows</source>
        <translation>只顯示過遠的列</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Each row has its nearest centre, with the same scaling.</source>
        <translation>每列依相同的縮放方式歸入最近的群集中心。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>繪圖內容</translation>
    </message>
    <message>
        <source>Cluster plot</source>
        <translation>群集圖表</translation>
    </message>
    <message>
        <source>Write each row&apos;s name, or else its number, beside its point.</source>
        <translation>在每個點旁標出列名；沒有列名則標出列號。</translation>
    </message>
    <message>
        <source>Which table to show</source>
        <translation>要顯示的表格</translation>
    </message>
    <message>
        <source>Decimals in the window and in reports. Files keep every digit.</source>
        <translation>視窗與報告中的小數位數。資料檔保留全部位數。</translation>
    </message>
    <message>
        <source>Copy this table, to paste into Word or Excel.</source>
        <translation>複製此表，可貼到 Word 或 Excel。</translation>
    </message>
    <message>
        <source>Save this table, with every digit.</source>
        <translation>儲存此表，保留全部位數。</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小數位數</translation>
    </message>
    <message>
        <source>Measure stability</source>
        <translation>評估穩定度</translation>
    </message>
    <message>
        <source>Stability, from 0 to 1: how well each cluster is found again in resampled data.</source>
        <translation>穩定度（0 到 1）：在重抽樣的資料中能在多大程度上再次找到各群集。</translation>
    </message>
    <message>
        <source>Use suggested names</source>
        <translation>採用建議的名稱</translation>
    </message>
    <message>
        <source>Give each cluster that has no name the one suggested by its data.</source>
        <translation>為每個尚未命名的群集採用依資料建議的名稱。</translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Take up the calculations that were cancelled.</source>
        <translation>繼續已取消的計算。</translation>
    </message>
    <message>
        <source>There are no clusters yet. Find best searches for the best ones; Finish completes a single run.</source>
        <translation>還沒有群集。「尋找最佳解」會搜尋最好的分群；「執行到底」只完成一次執行。</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>尚無結果。</translation>
    </message>
    <message>
        <source>The run has not finished. These are its clusters at: {step}.</source>
        <translation>執行尚未結束。以下是此時的群集：{step}。</translation>
    </message>
    <message>
        <source>One cluster of {rows} rows</source>
        <translation>{rows} 列，1 個群集</translation>
    </message>
    <message>
        <source>{k} clusters of {rows} rows</source>
        <translation>{rows} 列，{k} 個群集</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Save a report, a figure or the tables.</source>
        <translation>儲存報告、圖形或表格。</translation>
    </message>
    <message>
        <source>category feature</source>
        <translation>類別特徵</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄位設定</translation>
    </message>
    <message>
        <source>The role of the selected columns</source>
        <translation>所選欄的用途</translation>
    </message>
    <message>
        <source>Missing values…</source>
        <translation>遺漏值…</translation>
    </message>
    <message>
        <source>Order…</source>
        <translation>順序…</translation>
    </message>
    <message>
        <source>Put the categories in order, to use them as numbers</source>
        <translation>為類別排定順序，當作數值使用</translation>
    </message>
    <message>
        <source>Selected: {count}</source>
        <translation>已選 {count} 欄</translation>
    </message>
    <message>
        <source>Select one or several to change them.</source>
        <translation>選取一欄或多欄即可修改。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Tick the columns to cluster. Double-click to rename one.</source>
        <translation>勾選要分群的欄。按兩下可重新命名。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>A histogram, after any log, or the size of each category</source>
        <translation>直方圖（取對數之後），或各類別的列數</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The range, or the commonest categories</source>
        <translation>範圍，或最常見的類別</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>遺漏值</translation>
    </message>
    <message>
        <source>Blank cells, and values treated as missing</source>
        <translation>空白儲存格，以及視為遺漏值的值</translation>
    </message>
    <message>
        <source>Share of variance</source>
        <translation>變異數占比</translation>
    </message>
    <message>
        <source>How much the column counts in the distances, after its log and scaling</source>
        <translation>取對數和縮放之後，此欄在距離中所占的分量</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>對數</translation>
    </message>
    <message>
        <source>Cluster ln(1 + x), so that a few large values count for less</source>
        <translation>以 ln(1 + x) 分群，以減小少數大值的影響</translation>
    </message>
    <message>
        <source>Recoded</source>
        <translation>重新編碼</translation>
    </message>
    <message>
        <source>Values treated as missing, and marks read as 0</source>
        <translation>視為遺漏值的值，以及讀作 0 的符號</translation>
    </message>
    <message>
        <source>not used by {method}</source>
        <translation>{method} 不使用</translation>
    </message>
    <message>
        <source>Only features are clustered. A known class is compared with the result.</source>
        <translation>只有特徵會用來分群。已知類別則用來與結果比較。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a table or points first.</source>
        <translation>沒有可貼上的文字。請先複製表格或點。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>有未儲存的內容</translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation>要先將變更儲存為專案嗎？</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second: {speed}</source>
        <translation>每秒步數：{speed}</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Drag to any step of the run.</source>
        <translation>拖曳即可跳到執行的任何一步。</translation>
    </message>
    <message>
        <source>Smallest k</source>
        <translation>k 的最小值</translation>
    </message>
    <message>
        <source>Largest k</source>
        <translation>k 的最大值</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>樹</translation>
    </message>
    <message>
        <source>Overlay this start</source>
        <translation>疊加目前的初始化</translation>
    </message>
    <message>
        <source>Lay the curve from the current start rule over the best found.</source>
        <translation>把目前初始化方法的曲線疊在已知最佳的曲線上。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Try each k in the range.</source>
        <translation>逐一嘗試範圍內的 k。</translation>
    </message>
    <message>
        <source>Range of k</source>
        <translation>k 的範圍</translation>
    </message>
    <message>
        <source>Widen to {k}</source>
        <translation>擴大到 {k}</translation>
    </message>
    <message>
        <source>Use k = {k}</source>
        <translation>使用 k = {k}</translation>
    </message>
    <message>
        <source>Cluster the rows into {k} groups.</source>
        <translation>把各列分成 {k} 個群集。</translation>
    </message>
    <message>
        <source>Each bar is a cluster. The ribbons follow its rows from one k to the next.</source>
        <translation>每根直條是一個群集。色帶表示其中的列從一個 k 到下一個 k 的去向。</translation>
    </message>
    <message>
        <source>Click to take that k.</source>
        <translation>按一下即可採用該 k 值。</translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation>以表格顯示</translation>
    </message>
    <message>
        <source>Every criterion&apos;s value at each k.</source>
        <translation>每個 k 下各指標的值。</translation>
    </message>
    <message>
        <source>Orange is each plot&apos;s pick, and the ring is the k in use. Click to take a k.</source>
        <translation>橙點是各圖的選擇，圓圈是目前的 k。按一下即可選用。</translation>
    </message>
    <message>
        <source>Press Compute to try each k.</source>
        <translation>按「計算」逐一嘗試 k。</translation>
    </message>
    <message>
        <source>Rows: {rows} · Columns used: {used} of {columns}</source>
        <translation>{rows} 列 · 使用 {columns} 欄中的 {used} 欄</translation>
    </message>
    <message>
        <source>{width} × {height} pixels</source>
        <translation>{width} × {height} 像素</translation>
    </message>
    <message>
        <source>Go to the Data page</source>
        <translation>前往「資料」頁</translation>
    </message>
    <message>
        <source>More advice: {count}</source>
        <translation>還有 {count} 則建議</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>匯出圖表</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>X label</source>
        <translation>X 軸標籤</translation>
    </message>
    <message>
        <source>Y label</source>
        <translation>Y 軸標籤</translation>
    </message>
    <message>
        <source>Least X</source>
        <translation>X 軸下限</translation>
    </message>
    <message>
        <source>Greatest X</source>
        <translation>X 軸上限</translation>
    </message>
    <message>
        <source>Least Y</source>
        <translation>Y 軸下限</translation>
    </message>
    <message>
        <source>Greatest Y</source>
        <translation>Y 軸上限</translation>
    </message>
    <message>
        <source>In a small table</source>
        <translation>列數較少時顯示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Row names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>解析度（dpi）</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>Print style: greys and markers</source>
        <translation>列印樣式：灰階加標記</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>套數</translation>
    </message>
    <message>
        <source>Set an exercise</source>
        <translation>出練習題</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>產生…</translation>
    </message>
    <message>
        <source>Each variant has small whole numbers, no ties, and three or four rounds. You get question sheets, a worked key and a project for each. This is variant 1.</source>
        <translation>每套題都只用較小的整數，沒有距離並列，需要三到四輪。將產生題目、參考解答和每套題的專案檔。下圖為第 1 套。</translation>
    </message>
    <message>
        <source>Where to make the exercise&apos;s folder</source>
        <translation>選擇存放練習題資料夾的位置</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <translation>練習 {number}</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>X limits</source>
        <translation>X 軸範圍</translation>
    </message>
    <message>
        <source>Y limits</source>
        <translation>Y 軸範圍</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Leave it empty to fit the data.</source>
        <translation>留空則依資料自動決定。</translation>
    </message>
    <message>
        <source>Legend entry {number}</source>
        <translation>圖例項目 {number}</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在繪圖…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Tables, pictures and projects</source>
        <translation>表格、圖片和專案</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>“{name}” exists already. Replace it?</source>
        <translation>「{name}」已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation>產生資料</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>組數</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>維度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散程度</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>產生</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>k-means splits n points into k clusters so as to make the criterion function J = Σ‖x − c‖² small: the sum of squared distances from each point x to its cluster centre c. J is also written w. E is the same sum without the squares.</source>
        <translation>k-means 把 n 個點分成 k 個群集，使準則函數 J = Σ‖x − c‖² 盡量小。J 是每個點 x 到所屬群集中心 c 的距離平方和，也記作 w。E 則是不取平方的距離總和。</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Choose k starting centres. Then repeat two steps. Assign: each point joins its nearest centre; in a tie, the lowest cluster number wins. Update: each centre moves to the mean of its points. Neither step can raise J, so the run ends. The iteration that confirms that nothing changed is counted. A cluster left empty takes the point farthest from its own centre.</source>
        <translation>先選取 k 個初始群集中心，再重複下列兩個步驟。指派：每個點歸入最近的中心；距離相等時，取編號最小的群集。更新：每個中心移到群集內各點的平均位置。這兩個步驟都不會使 J 變大，所以演算法必定會結束。確認不再變動的那一次迭代也計入迭代次數。出現空群集時，它會接收離所屬中心最遠的點。</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>時間複雜度</translation>
    </message>
    <message>
        <source>Each iteration measures n points against k centres, so t iterations cost O(k·n·t) distances. t is usually a few dozen at most.</source>
        <translation>每次迭代要計算 n 個點到 k 個中心的距離，因此 t 次迭代共需 O(k·n·t) 次距離計算。t 通常頂多數十。</translation>
    </message>
    <message>
        <source>Choosing k</source>
        <translation>如何選擇 k</translation>
    </message>
    <message>
        <source>J falls as k grows, so the least J cannot choose k. The elbow method takes the k after which J falls much more slowly. The silhouette, from −1 to 1, says how much nearer points are to their own cluster than to the next.</source>
        <translation>J 會隨 k 增加而下降，所以不能以 J 最小來選擇 k。肘部法則選的是 J 的下降自此明顯趨緩的那個 k。輪廓係數介於 −1 到 1，表示各點離所屬群集比離最近的其他群集近多少。</translation>
    </message>
    <message>
        <source>The limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>A run ends in a local optimum that depends on its start; Find best searches for a better one. k-means expects round clusters of similar size, is pulled by outliers, and lets a column of large numbers decide everything unless you standardise. It finds k clusters even where there are none. For outliers try k-medoids, and for categories k-modes. The Examples menu demonstrates each limit.</source>
        <translation>演算法會收斂到局部最佳解，結果取決於初始中心；「尋找最佳解」會搜尋更好的結果。k-means 假設各群集呈球形且大小相近，容易受離群值影響；若不標準化，數值大的欄會決定一切。即使資料中沒有群集，它也會分出 k 個。有離群值時可試試 k-medoids，類別資料則可試試 k-modes。「範例」選單示範了每一項限制。</translation>
    </message>
    <message>
        <source>If your answer differs</source>
        <translation>如果你的答案不同</translation>
    </message>
    <message>
        <source>Compare the starts, the tie rule, and whether you summed distances (E) or their squares (J). Libraries often restart several times, or assign once more after the last update. The Working tab writes out each step, and Check my answer finds where you part.</source>
        <translation>請比較初始中心、距離相等時的規則，以及加總的是距離（E）還是距離的平方（J）。函式庫往往會重新初始化好幾次，或在最後一次更新後再指派一次。「計算過程」分頁列出了每一步，「核對我的答案」可找出分歧之處。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Drag the background, or with the right button</source>
        <translation>拖曳背景，或按住右鍵拖曳</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag a star</source>
        <translation>拖曳星號</translation>
    </message>
    <message>
        <source>Set the starting centres</source>
        <translation>設定初始群集中心</translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation>Shift + 按一下</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入選取範圍</translation>
    </message>
    <message>
        <source>Letters, arrows and Space act while the plot has the keyboard; Esc gives it back.</source>
        <translation>字母鍵、方向鍵與空白鍵在圖取得鍵盤焦點時才有作用；按 Esc 可把焦點交還給圖。</translation>
    </message>
    <message>
        <source>A k-means workbench, free under the MIT licence.</source>
        <translation>k-means 分群工作台，採用 MIT 授權的自由軟體。</translation>
    </message>
    <message>
        <source>Built on Qt, pyqtgraph, NumPy, Numba, pandas and matplotlib.</source>
        <translation>以 Qt、pyqtgraph、NumPy、Numba、pandas 與 matplotlib 打造。</translation>
    </message>
    <message>
        <source>The Chinese translations were made by a language model.</source>
        <translation>中文翻譯由語言模型完成。</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>匯入選項</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動偵測</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符號</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句點：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗號：1.234,5</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小數點符號</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>A sheet, a MAT variable, a file in a zip or a key in JSON</source>
        <translation>工作表、MAT 變數、zip 中的檔案或 JSON 中的鍵</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>標題列數</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>工作表或表格</translation>
    </message>
    <message>
        <source>0 means no header</source>
        <translation>0 表示沒有標題列</translation>
    </message>
    <message>
        <source>How many rows the column names take up</source>
        <translation>欄名佔幾列</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>列與欄互換</translation>
    </message>
    <message>
        <source>For a file that has a point in each column</source>
        <translation>用於每一欄是一個點的檔案</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>標題列行號</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>分群(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Ex&amp;amples</source>
        <translation>範例(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>匯出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Textbook exercises</source>
        <translation>課本習題</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>教學示範</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>真實資料</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>簡報</translation>
    </message>
    <message>
        <source>← back</source>
        <translation>← 後退</translation>
    </message>
    <message>
        <source>→ step</source>
        <translation>→ 單步</translation>
    </message>
    <message>
        <source>Enter run</source>
        <translation>Enter 執行</translation>
    </message>
    <message>
        <source>Home start</source>
        <translation>Home 起點</translation>
    </message>
    <message>
        <source>End finish</source>
        <translation>End 完成</translation>
    </message>
    <message>
        <source>H halves</source>
        <translation>H 半步</translation>
    </message>
    <message>
        <source>N new start</source>
        <translation>N 換初始中心</translation>
    </message>
    <message>
        <source>B best</source>
        <translation>B 最佳</translation>
    </message>
    <message>
        <source>P pin</source>
        <translation>P 釘選</translation>
    </message>
    <message>
        <source>W working</source>
        <translation>W 計算過程</translation>
    </message>
    <message>
        <source>C caption</source>
        <translation>C 說明</translation>
    </message>
    <message>
        <source>[ previous</source>
        <translation>[ 上一個</translation>
    </message>
    <message>
        <source>] next example</source>
        <translation>] 下一個範例</translation>
    </message>
    <message>
        <source>Esc leave</source>
        <translation>Esc 離開</translation>
    </message>
    <message>
        <source>What the X axis shows</source>
        <translation>X 軸顯示的內容</translation>
    </message>
    <message>
        <source>What the Y axis shows</source>
        <translation>Y 軸顯示的內容</translation>
    </message>
    <message>
        <source>What the Z axis shows</source>
        <translation>Z 軸顯示的內容</translation>
    </message>
    <message>
        <source>Scatter of points and centres</source>
        <translation>資料點與群集中心的散布圖</translation>
    </message>
    <message>
        <source>Click to add points, or drop a file here.</source>
        <translation>按一下即可新增點，或把檔案拖放到這裡。</translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation>群集的數目</translation>
    </message>
    <message>
        <source>Where the centres start</source>
        <translation>初始群集中心的選取方法</translation>
    </message>
    <message>
        <source>The weight of one mismatch; clear it for the default</source>
        <translation>每個不相符項目的權重；留白則使用預設值</translation>
    </message>
    <message>
        <source>Near 1 the clusters are sharp; the higher, the more they blend</source>
        <translation>接近 1 時各群集界限分明；越大，各群集越交融</translation>
    </message>
    <message>
        <source>Add centres while a row is beyond θ × the distance between the first two</source>
        <translation>只要有列的距離超過 θ × 前兩個中心的距離，就繼續增加中心</translation>
    </message>
    <message>
        <source>Such as 0.5; it sets k</source>
        <translation>如 0.5；由它決定 k</translation>
    </message>
    <message>
        <source>Update the means after all the rows, or after each row that moves</source>
        <translation>在所有列都分配後更新平均值，或每移動一列就更新</translation>
    </message>
    <message>
        <source>One seed always gives one result</source>
        <translation>相同的種子一定得到相同的結果</translation>
    </message>
    <message>
        <source>When the run stops</source>
        <translation>執行何時停止</translation>
    </message>
    <message>
        <source>The drop at or below which the run stops</source>
        <translation>降幅不超過此值時停止執行</translation>
    </message>
    <message>
        <source>The most iterations</source>
        <translation>迭代次數上限</translation>
    </message>
    <message>
        <source>In CIELAB, distances follow what the eye sees more closely</source>
        <translation>在 CIELAB 中，距離更接近人眼的感受</translation>
    </message>
    <message>
        <source>The weight of each pixel&apos;s place. With more, the clusters become regions.</source>
        <translation>像素位置的權重。權重越大，群集越接近成片的區域。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色彩空間</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The seed, the stop rule, and the method&apos;s own settings</source>
        <translation>亂數種子、停止條件和該方法的專有設定</translation>
    </message>
    <message>
        <source>Typed…</source>
        <translation>手動輸入…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>停止條件</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>次迭代</translation>
    </message>
    <message>
        <source>“{name}” is in use. Choose a new folder.</source>
        <translation>「{name}」已被使用。請選擇一個新資料夾。</translation>
    </message>
    <message>
        <source>k-means exercise</source>
        <translation>k-means 練習</translation>
    </message>
    <message>
        <source>Worked key</source>
        <translation>參考解答</translation>
    </message>
    <message>
        <source>k-means exercise, variant {number}</source>
        <translation>k-means 練習，第 {number} 套</translation>
    </message>
    <message>
        <source>Name: ____________________    Student number: ______________</source>
        <translation>姓名：____________________    學號：______________</translation>
    </message>
    <message>
        <source>1. In each round, give every point&apos;s distance to each centre, and its cluster.</source>
        <translation>1. 寫出每一輪中各點到各中心的距離及其所屬的群集。</translation>
    </message>
    <message>
        <source>2. After each round, give the new centres, to two decimals or as fractions.</source>
        <translation>2. 寫出每一輪之後的新中心，保留兩位小數或寫成分數。</translation>
    </message>
    <message>
        <source>3. Stop after the round in which no point changes cluster.</source>
        <translation>3. 某一輪中沒有點改變所屬的群集時停止。</translation>
    </message>
    <message>
        <source>4. Give the final clusters, and J: the {objective}.</source>
        <translation>4. 寫出最終的各群集，以及 J（{objective}）。</translation>
    </message>
    <message>
        <source>Make {k} clusters by k-means, starting with centres at {points}.</source>
        <translation>用 k-means 將下列各點分為 {k} 個群集，初始中心為 {points}。</translation>
    </message>
    <message>
        <source>Use the Euclidean distance.</source>
        <translation>使用歐氏距離。</translation>
    </message>
    <message>
        <source>Use the Manhattan distance, and the mean for each centre.</source>
        <translation>使用曼哈頓距離，中心取平均數。</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>種子 {seed}</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>題號</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>輪數</translation>
    </message>
    <message>
        <source>clusters</source>
        <translation>各群集</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>不再變動</translation>
    </message>
    <message>
        <source>J drops by ≤ ε</source>
        <translation>J 的降幅 ≤ ε</translation>
    </message>
    <message>
        <source>E drops by ≤ ε</source>
        <translation>E 的降幅 ≤ ε</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>「{text}」不是數值。</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>複製為 Markdown</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>複製為 LaTeX</translation>
    </message>
    <message>
        <source>Edited since the data was read</source>
        <translation>讀入資料後編輯過</translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export.</source>
        <translation>內容太多，無法複製。請少選幾列，或改用匯出。</translation>
    </message>
    <message>
        <source>Runs of each</source>
        <translation>每種方法的執行次數</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Click a dot to replay that run.</source>
        <translation>按一下圓點即可重播該次執行。</translation>
    </message>
    <message>
        <source>Press Compare to try each kind of start.</source>
        <translation>按「比較」嘗試各種初始化方法。</translation>
    </message>
    <message>
        <source>Start from these</source>
        <translation>從這些中心開始</translation>
    </message>
    <message>
        <source>Try these</source>
        <translation>試用這些中心</translation>
    </message>
    <message>
        <source>One centre to a line, in the data&apos;s units: {columns}. Each point keeps its cluster.</source>
        <translation>每行一個中心，使用資料的原始單位：{columns}。各點所屬的群集不變。</translation>
    </message>
    <message>
        <source>Type or paste points, a table or distances, as the exercise prints them.</source>
        <translation>照題目的寫法輸入或貼上點、表格或距離。</translation>
    </message>
    <message>
        <source>Type the data</source>
        <translation>輸入資料</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>使用這些資料</translation>
    </message>
    <message>
        <source>Centres, in the data&apos;s units: {columns}. Or rows, such as “A1, B1” or “rows 1, 4”. Or a partition, such as “{{A, B}} {{C, D}}” or “labels 1, 1, 2, 2”. It sets k.</source>
        <translation>輸入中心（原始單位：{columns}）；或列，如「A1, B1」、「列 1, 4」；或分割，如「{{A, B}} {{C, D}}」、「標籤 1, 1, 2, 2」。k 隨之確定。</translation>
    </message>
    <message>
        <source>Give your centres, a cluster label for each row, or the members of each cluster in braces, as you or your program wrote them. Order and numbering do not matter.</source>
        <translation>請給出你的中心、每列的群集標籤，或用大括號列出各群集的成員，照你或程式寫出的樣子即可。順序和編號不影響結果。</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>核對我的答案</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較對象</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核對</translation>
    </message>
    <message>
        <source>Iteration {number}, in view, or the end</source>
        <translation>目前的第 {number} 次迭代，或最終結果</translation>
    </message>
    <message>
        <source>The end of the run</source>
        <translation>最終結果</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在核對</translation>
    </message>
    <message>
        <source>Say what to watch. Saved with a project, it makes a demonstration of your own.</source>
        <translation>寫下觀察重點。隨專案儲存後，就成為你自己的教學示範。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>說明文字</translation>
    </message>
    <message>
        <source>Set caption</source>
        <translation>設定說明文字</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格顯示的內容</translation>
    </message>
    <message>
        <source>Rows to write out</source>
        <translation>要寫出的列</translation>
    </message>
    <message>
        <source>Rows by name or number, such as 6 or A1, B1</source>
        <translation>列的名稱或編號，如 6 或 A1, B1</translation>
    </message>
    <message>
        <source>The step written out</source>
        <translation>這一步的詳細計算</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First centre</source>
        <translation>第一個中心</translation>
    </message>
    <message>
        <source>Squared distances</source>
        <translation>距離的平方</translation>
    </message>
    <message>
        <source>“{text}” names no row that is clustered.</source>
        <translation>「{text}」不是參與分群的列。</translation>
    </message>
    <message>
        <source>If each column is a point, give --transpose.</source>
        <translation>如果每一欄是一個點，請加上 --transpose。</translation>
    </message>
    <message>
        <source>Give {option} one of: {choices}</source>
        <translation>請將 {option} 設為下列其中之一：{choices}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>學號</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>選填</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章節</translation>
    </message>
    <message>
        <source>Line {line} may be a header of numbers, or a row. Say which.</source>
        <translation>第 {line} 行可能是由數字組成的標題列，也可能是資料。請指明。</translation>
    </message>
    <message>
        <source>This is a web page, not a table. Open it in Excel and save it as XLSX.</source>
        <translation>這是網頁，不是表格。請用 Excel 開啟並另存為 XLSX。</translation>
    </message>
    <message>
        <source>The numbers are printed rounded, with the common factor {factor}. Save them in full, as MATLAB&apos;s writematrix does.</source>
        <translation>這些數經過捨入，並帶有公因數 {factor}。請儲存完整數值，例如使用 MATLAB 的 writematrix。</translation>
    </message>
    <message>
        <source>The project is damaged: its run does not fit its table. Open another copy.</source>
        <translation>專案已損毀：其中的執行與表格不符。請開啟其他複本。</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>未完成的執行</translation>
    </message>
    <message>
        <source>Finish the run</source>
        <translation>執行到底</translation>
    </message>
    <message>
        <source>Use the frame in view</source>
        <translation>使用目前這一步</translation>
    </message>
    <message>
        <source>In view: {step}. The clusters may still change.</source>
        <translation>目前顯示：{step}。各群集仍可能變動。</translation>
    </message>
    <message>
        <source>No step has been taken, so each row has only its nearest starting centre.</source>
        <translation>尚未執行任何一步，各列只有離它最近的初始群集中心。</translation>
    </message>
    <message>
        <source>Finish it to get the result. The frame in view is marked as unfinished.</source>
        <translation>執行到底即可得到結果。若使用目前這一步，會標明執行未完成。</translation>
    </message>
    <message>
        <source>θ sets k. Give one of them, not both.</source>
        <translation>k 由 θ 決定。請只給出其中一個。</translation>
    </message>
    <message>
        <source>θ belongs to the start maxmin. Choose that start, or leave θ out.</source>
        <translation>θ 只用於 maxmin 初始方式。請選擇該方式，或去掉 θ。</translation>
    </message>
    <message>
        <source>{method} has no {name}. Leave it out.</source>
        <translation>{method} 沒有 {name}。請去掉它。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Give a whole number, {least} or more.</source>
        <translation>請輸入不小於 {least} 的整數。</translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>請輸入 {least} 到 {most} 之間的整數。</translation>
    </message>
    <message>
        <source>Give a number above {least:g}.</source>
        <translation>請輸入大於 {least:g} 的數。</translation>
    </message>
    <message>
        <source>Give a number, {least:g} or more.</source>
        <translation>請輸入不小於 {least:g} 的數。</translation>
    </message>
    <message>
        <source>Give a finite number.</source>
        <translation>請輸入有限的數。</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>請從以下選擇一個：{names}。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Split, with its fall in J</source>
        <translation>分裂次序及 J 的降幅</translation>
    </message>
    <message>
        <source>Tree of splits</source>
        <translation>分裂樹</translation>
    </message>
    <message>
        <source>How the clusters split as k grows</source>
        <translation>k 增大時群集如何分裂</translation>
    </message>
    <message>
        <source>“{name}” is not a project. Give the project first, then the new file. The command run makes a project with --out NAME.kmeans.</source>
        <translation>「{name}」不是專案檔。請先給出專案，再給出新檔案。run 命令加上 --out NAME.kmeans 即可產生專案。</translation>
    </message>
    <message>
        <source>Best k: {first}.</source>
        <translation>最佳 k：{first}。</translation>
    </message>
    <message>
        <source>Best k: {first}, then {second}.</source>
        <translation>最佳 k：{first}，其次是 {second}。</translation>
    </message>
    <message>
        <source>Best k: {first}, then {second} and {third}.</source>
        <translation>最佳 k：{first}，其次是 {second} 和 {third}。</translation>
    </message>
    <message>
        <source>Strong evidence</source>
        <translation>證據強</translation>
    </message>
    <message>
        <source>Moderate evidence</source>
        <translation>證據中等</translation>
    </message>
    <message>
        <source>Weak evidence</source>
        <translation>證據弱</translation>
    </message>
    <message>
        <source>No evidence of clusters</source>
        <translation>沒有存在群集的證據</translation>
    </message>
    <message>
        <source>The evidence is strong: the clusters stand well apart.</source>
        <translation>證據強：各群集彼此分得很開。</translation>
    </message>
    <message>
        <source>The evidence is moderate: the groups are clearer than in noise, but they overlap.</source>
        <translation>證據中等：各組比雜訊中的更清晰，但彼此有重疊。</translation>
    </message>
    <message>
        <source>The evidence is weak: the groups are only a little clearer than in noise.</source>
        <translation>證據弱：各組只比雜訊中的略為清晰。</translation>
    </message>
    <message>
        <source>There is no evidence of clusters with gaps between them: noise like this data divides about as well. The groups can still serve as segments of one cloud.</source>
        <translation>沒有證據顯示存在彼此分開的群集：與此資料相似的雜訊也能分得差不多好。各組仍可作為同一整體的區隔來使用。</translation>
    </message>
    <message>
        <source>The evidence is weak: so few rows could fall into groups by chance.</source>
        <translation>證據弱：列數這麼少，也可能碰巧成組。</translation>
    </message>
    <message>
        <source>There is no evidence of clusters: the rows are too few to tell from noise.</source>
        <translation>沒有存在群集的證據：列數太少，無法與雜訊區分。</translation>
    </message>
    <message>
        <source>The best k may lie beyond this range. Widen it.</source>
        <translation>最佳 k 可能在此範圍之外，請擴大範圍。</translation>
    </message>
    <message>
        <source>Rows with a gap, which have no cluster: {count}.</source>
        <translation>有 {count} 列含遺漏值，未歸入任何群集。</translation>
    </message>
    <message>
        <source>Rows far beyond any that were clustered: {count}. Each is more than {limit} from its centre, which is {factor} times the farthest clustered row&apos;s distance. Check their values and units.</source>
        <translation>有 {count} 列遠遠超出原資料的範圍：到所屬中心的距離大於 {limit}，即原資料中最遠距離的 {factor} 倍。請檢查其數值和單位。</translation>
    </message>
    <message>
        <source>{method} cannot start from given centres.</source>
        <translation>{method} 不能從給定的中心開始。</translation>
    </message>
    <message>
        <source>high {column}</source>
        <translation>{column}高</translation>
    </message>
    <message>
        <source>very high {column}</source>
        <translation>{column}很高</translation>
    </message>
    <message>
        <source>low {column}</source>
        <translation>{column}低</translation>
    </message>
    <message>
        <source>very low {column}</source>
        <translation>{column}很低</translation>
    </message>
    <message>
        <source>around {row}</source>
        <translation>{row} 附近</translation>
    </message>
    <message>
        <source>high in every column</source>
        <translation>各項皆高</translation>
    </message>
    <message>
        <source>low in every column</source>
        <translation>各項皆低</translation>
    </message>
    <message>
        <source>near the average</source>
        <translation>接近平均水準</translation>
    </message>
    <message>
        <source>{one}, {other}</source>
        <translation>{one}、{other}</translation>
    </message>
    <message>
        <source>highly stable</source>
        <translation>非常穩定</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>穩定</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>不穩定</translation>
    </message>
    <message>
        <source>The members of cluster {clusters} are in doubt.</source>
        <translation>群集 {clusters} 的成員存疑。</translation>
    </message>
    <message>
        <source>The members of clusters {clusters} are in doubt.</source>
        <translation>群集 {clusters} 的成員存疑。</translation>
    </message>
    <message>
        <source>Cluster {clusters} is unstable, and should not be trusted.</source>
        <translation>群集 {clusters} 不穩定，不可信。</translation>
    </message>
    <message>
        <source>Clusters {clusters} are unstable, and should not be trusted.</source>
        <translation>群集 {clusters} 不穩定，不可信。</translation>
    </message>
    <message>
        <source>Every cluster is stable.</source>
        <translation>每個群集都穩定。</translation>
    </message>
    <message>
        <source>Every cluster is highly stable.</source>
        <translation>每個群集都非常穩定。</translation>
    </message>
    <message>
        <source>Stability is a cluster&apos;s mean Jaccard index with its best match in {count} bootstrap resamples, each clustered again (Hennig, 2007).</source>
        <translation>穩定性是指：對 {count} 個自助重抽樣樣本分別重新分群後，一個群集與其最佳配對的平均 Jaccard 係數（Hennig，2007）。</translation>
    </message>
    <message>
        <source>They were drawn from a sample of about {rows} rows.</source>
        <translation>重抽樣取自約 {rows} 列的樣本。</translation>
    </message>
    <message>
        <source>Gaps in column “{name}” cost {count} of {rows} rows.</source>
        <translation>「{name}」欄的遺漏值使 {rows} 列中的 {count} 列無法分群。</translation>
    </message>
    <message>
        <source>A cluster holds only one or two rows, which may be outliers. Rows: {rows}.</source>
        <translation>有的群只含一兩列，可能是離群值。列號：{rows}。</translation>
    </message>
    <message>
        <source>Most rows lie far out in some column, so they are not outliers. Take logs, or choose fewer columns.</source>
        <translation>多數列都在某一欄上有極端值，因此不算離群值。請取對數，或少選幾欄。</translation>
    </message>
    <message>
        <source>Column “{name}” holds text, so it has no log.</source>
        <translation>「{name}」欄是文字，無法取對數。</translation>
    </message>
    <message>
        <source>No column has just the categories “{order}”. Name the column, as in size=small&lt;large.</source>
        <translation>沒有任何一欄只含類別「{order}」。請寫明欄名，如 size=small&lt;large。</translation>
    </message>
    <message>
        <source>There is no row “{name}” to exclude. Give a row&apos;s name or a number from 1 to {count}.</source>
        <translation>沒有可排除的列「{name}」。請給出列名或 1 到 {count} 的列號。</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Treated as missing: {values} (in {names}).</source>
        <translation>視為遺漏值：{values}（{names}）。</translation>
    </message>
    <message>
        <source>Read as 0: {values} (in {names}).</source>
        <translation>讀作 0：{values}（{names}）。</translation>
    </message>
    <message>
        <source>Counted from 1 in this order: {values} (in {names}).</source>
        <translation>依此順序從 1 起計數：{values}（{names}）。</translation>
    </message>
    <message>
        <source>Clustered as ln(1 + x): {names}.</source>
        <translation>以 ln(1 + x) 分群：{names}。</translation>
    </message>
    <message>
        <source>Rows excluded: {count} ({rows}).</source>
        <translation>已排除 {count} 列（{rows}）。</translation>
    </message>
    <message>
        <source>Line {line} is not valid ARFF, or does not fit the attributes: “{text}”. Correct that line.</source>
        <translation>第 {line} 行不是有效的 ARFF，或與屬性不符：「{text}」。請修改該行。</translation>
    </message>
    <message>
        <source>“{name}” is JSON, but holds no table. Save a list with one record per row.</source>
        <translation>「{name}」是 JSON，但其中沒有表格。請儲存為清單，每列一筆記錄。</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply to be a table.</source>
        <translation>JSON 巢狀層次過深，不是表格。</translation>
    </message>
    <message>
        <source>A record has the key “{name}” twice. Remove one.</source>
        <translation>一筆記錄中的鍵「{name}」出現了兩次。請刪除一個。</translation>
    </message>
    <message>
        <source>The JSON is cut short or has a mistake in line {line}, at character {place}. Correct it there.</source>
        <translation>JSON 不完整，或第 {line} 行第 {place} 個字元處有誤。請在該處修改。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or its text has another encoding. Save it again, or choose its encoding.</source>
        <translation>「{name}」已損壞，或其文字使用了別的編碼。請重新儲存，或選擇其編碼。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or holds MATLAB tables or other objects. Save a plain matrix, or use writetable to save a CSV file.</source>
        <translation>「{name}」已損壞，或含有 MATLAB 的 table 等物件。請儲存一般矩陣，或用 writetable 儲存為 CSV 檔案。</translation>
    </message>
    <message>
        <source>“{name}” holds no two-dimensional matrix of numbers. Save one as a variable of its own, outside any struct or cell array.</source>
        <translation>「{name}」中沒有二維數值矩陣。請把矩陣儲存為單獨的變數，不要放在結構或儲存格陣列中。</translation>
    </message>
    <message>
        <source>Copy the table in it and paste it here.</source>
        <translation>請複製其中的表格，再貼到這裡。</translation>
    </message>
    <message>
        <source>Export the table from it as CSV.</source>
        <translation>請把其中的表格匯出為 CSV。</translation>
    </message>
    <message>
        <source>a Word or other text document</source>
        <translation>Word 等文書文件</translation>
    </message>
    <message>
        <source>a PowerPoint presentation</source>
        <translation>PowerPoint 簡報</translation>
    </message>
    <message>
        <source>a Numbers or Pages document</source>
        <translation>Numbers 或 Pages 文件</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>a MAT file of version 7.3</source>
        <translation>7.3 版的 MAT 檔案</translation>
    </message>
    <message>
        <source>Save it again in MATLAB with the option -v7.</source>
        <translation>請在 MATLAB 中用 -v7 選項重新儲存。</translation>
    </message>
    <message>
        <source>an R data file</source>
        <translation>R 資料檔</translation>
    </message>
    <message>
        <source>Save the table in R with write.csv.</source>
        <translation>請在 R 中用 write.csv 儲存表格。</translation>
    </message>
    <message>
        <source>a Python pickle</source>
        <translation>Python 的 pickle 檔案</translation>
    </message>
    <message>
        <source>an HDF5 file</source>
        <translation>HDF5 檔案</translation>
    </message>
    <message>
        <source>a database</source>
        <translation>資料庫</translation>
    </message>
    <message>
        <source>a SAS data file</source>
        <translation>SAS 資料檔</translation>
    </message>
    <message>
        <source>a HEIC, AVIF or GIF picture</source>
        <translation>HEIC、AVIF 或 GIF 圖片</translation>
    </message>
    <message>
        <source>Save it as JPEG or PNG.</source>
        <translation>請另存為 JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>a Feather file</source>
        <translation>Feather 檔案</translation>
    </message>
    <message>
        <source>an archive other than zip or gzip</source>
        <translation>zip 和 gzip 以外的壓縮檔</translation>
    </message>
    <message>
        <source>Unpack it, then open the table.</source>
        <translation>請先解壓縮，再開啟其中的表格。</translation>
    </message>
    <message>
        <source>“{name}” is {kind}, which cannot be opened. {remedy}</source>
        <translation>「{name}」是{kind}，無法開啟。{remedy}</translation>
    </message>
    <message>
        <source>The file holds no table “{name}”. Choose one of: {names}.</source>
        <translation>檔案中沒有表格「{name}」。請從中選擇：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is a zip archive with no table in it, such as a CSV or XLSX file.</source>
        <translation>「{name}」是 zip 壓縮檔，但其中沒有 CSV、XLSX 之類的表格。</translation>
    </message>
    <message>
        <source>“{name}” has a password. Unpack it, then open the table.</source>
        <translation>「{name}」有密碼。請先解壓縮，再開啟其中的表格。</translation>
    </message>
    <message>
        <source>title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>units</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>total of other rows</source>
        <translation>其他列的合計</translation>
    </message>
    <message>
        <source>mean of other rows</source>
        <translation>其他列的平均值</translation>
    </message>
    <message>
        <source>footnote</source>
        <translation>註腳</translation>
    </message>
    <message>
        <source>Points and commas are both read as decimal marks in: {places}.</source>
        <translation>以下欄中的點和逗號都視為小數點：{places}。</translation>
    </message>
    <message>
        <source>The value of merged cells is repeated in each of them: {places}.</source>
        <translation>合併儲存格的值已填入其中每個儲存格：{places}。</translation>
    </message>
    <message>
        <source>Rows that are hidden in the sheet are included: {places}.</source>
        <translation>已包含工作表中隱藏的列：{places}。</translation>
    </message>
    <message>
        <source>Columns that are hidden in the sheet are included: {places}.</source>
        <translation>已包含工作表中隱藏的欄：{places}。</translation>
    </message>
    <message>
        <source>Cells that stand apart from the table are left out: {places}.</source>
        <translation>已略去遠離表格的儲存格：{places}。</translation>
    </message>
    <message>
        <source>Line {line} cannot be a row of this table.</source>
        <translation>檔案第 {line} 行無法成為此表格的一列。</translation>
    </message>
    <message>
        <source>Bisecting k-means</source>
        <translation>二分 k-means</translation>
    </message>
    <message>
        <source>One cluster</source>
        <translation>單一群集</translation>
    </message>
    <message>
        <source>There are k clusters, so the splitting is done.</source>
        <translation>已有 k 個群集，分裂結束。</translation>
    </message>
    <message>
        <source>All points begin in one cluster.</source>
        <translation>開始時所有點同屬一個群集。</translation>
    </message>
    <message>
        <source>points split off</source>
        <translation>分出的點數</translation>
    </message>
    <message>
        <source>Each cluster&apos;s best split in two is sought.</source>
        <translation>為每個群集尋找最好的二分方式。</translation>
    </message>
    <message>
        <source>No centre moved.</source>
        <translation>中心都沒有移動。</translation>
    </message>
    <message>
        <source>Cluster {old} was split: it keeps {kept} of its points, and cluster {new} takes {taken}. J fell by {gain}.</source>
        <translation>群集 {old} 被一分為二：它保留 {kept} 個點，群集 {new} 得到 {taken} 個點。J 下降了 {gain}。</translation>
    </message>
    <message>
        <source>The fall in J from each cluster&apos;s best split: {gains}</source>
        <translation>各群集最好的分裂使 J 下降：{gains}</translation>
    </message>
    <message>
        <source>Fuzzy c-means</source>
        <translation>模糊 c-means</translation>
    </message>
    <message>
        <source>sum of squared distances, weighted by membership</source>
        <translation>按隸屬度加權的距離平方和</translation>
    </message>
    <message>
        <source>weighted squared distance</source>
        <translation>加權距離平方</translation>
    </message>
    <message>
        <source>Each centre moved to the mean of all points, weighted by membership.</source>
        <translation>每個中心移到所有點按隸屬度加權的平均值處。</translation>
    </message>
    <message>
        <source>The centres have stopped moving, so the run has converged.</source>
        <translation>中心不再移動，執行已收斂。</translation>
    </message>
    <message>
        <source>Each point is about to be shared among the centres.</source>
        <translation>每個點即將按比例分給各個中心。</translation>
    </message>
    <message>
        <source>Each point was shared among the centres, the nearest getting most.</source>
        <translation>每個點按比例分給各個中心，最近的中心得到最多。</translation>
    </message>
    <message>
        <source>Row {row}: {working}</source>
        <translation>第 {row} 列：{working}</translation>
    </message>
    <message>
        <source>membership {cluster}</source>
        <translation>隸屬度 {cluster}</translation>
    </message>
    <message>
        <source>This θ gives more than {most} clusters. Raise θ.</source>
        <translation>這個 θ 會產生超過 {most} 個群集。請增大 θ。</translation>
    </message>
    <message>
        <source>Centre 1 is the first row, row {row}.</source>
        <translation>中心 1 取最前面的一列，即第 {row} 列。</translation>
    </message>
    <message>
        <source>Row {row} is now the farthest, at {distance}. That is at most {limit}, so k = {k}.</source>
        <translation>現在最遠的是第 {row} 列，距離為 {distance}，不超過 {limit}，所以 k = {k}。</translation>
    </message>
    <message>
        <source>Row {row} is the farthest from its nearest centre, at {distance}. It becomes centre {centre}.</source>
        <translation>第 {row} 列離其最近中心最遠，距離為 {distance}，成為中心 {centre}。</translation>
    </message>
    <message>
        <source>A further centre must be farther than θ × {distance} = {limit}.</source>
        <translation>再增加的中心，其距離須大於 θ × {distance} = {limit}。</translation>
    </message>
    <message>
        <source>The columns were not scaled.</source>
        <translation>各欄未經縮放。</translation>
    </message>
    <message>
        <source>Each numeric column was standardised to mean 0 and standard deviation 1.</source>
        <translation>各數值欄均標準化為平均數 0、標準差 1。</translation>
    </message>
    <message>
        <source>Each numeric column was scaled to run from 0 to 1.</source>
        <translation>各數值欄均縮放到 0 至 1。</translation>
    </message>
    <message>
        <source>Each numeric column was centred on its median and divided by its interquartile range.</source>
        <translation>各數值欄均減去中位數，再除以四分位距。</translation>
    </message>
    <message>
        <source>Solutions from k = {first} to {last} were compared.</source>
        <translation>另比較了 k = {first} 至 {last} 的分群結果。</translation>
    </message>
    <message>
        <source>The software was kmeans-gui {version}.</source>
        <translation>所用軟體為 kmeans-gui {version}。</translation>
    </message>
    <message>
        <source>{count} columns</source>
        <translation>{count} 欄</translation>
    </message>
    <message>
        <source>The {rows} rows were clustered by a given matrix of distances.</source>
        <translation>依給定的距離矩陣對 {rows} 列進行了分群。</translation>
    </message>
    <message>
        <source>The {rows} rows of {name} were clustered on {columns}.</source>
        <translation>以 {columns} 為變數，對 {name} 的 {rows} 列資料進行分群。</translation>
    </message>
    <message>
        <source>The {rows} rows were clustered on {columns}.</source>
        <translation>以 {columns} 為變數，對 {rows} 列資料進行分群。</translation>
    </message>
    <message>
        <source>The rows are pixels of a {width} × {height} picture, with colours in {space}.</source>
        <translation>各樣本是一張 {width} × {height} 圖片的像素，色彩空間為 {space}。</translation>
    </message>
    <message>
        <source>Position had the weight {weight:g}.</source>
        <translation>位置的權重為 {weight:g}。</translation>
    </message>
    <message>
        <source>Rows excluded beforehand: {count}.</source>
        <translation>事先排除 {count} 列。</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {count}.</source>
        <translation>因含遺漏值而排除 {count} 列。</translation>
    </message>
    <message>
        <source>This left {rows} rows.</source>
        <translation>最終納入 {rows} 列。</translation>
    </message>
    <message>
        <source>These values counted as missing: {values}.</source>
        <translation>以下取值視為遺漏：{values}。</translation>
    </message>
    <message>
        <source>These values counted as 0: {values}.</source>
        <translation>以下取值視為 0：{values}。</translation>
    </message>
    <message>
        <source>Ordered categories counted as 1, 2, 3 in {names}.</source>
        <translation>{names} 中的有序類別依序記為 1、2、3 等。</translation>
    </message>
    <message>
        <source>Missing values were replaced by their column&apos;s median.</source>
        <translation>遺漏值以所在欄的中位數填補。</translation>
    </message>
    <message>
        <source>Missing values were replaced by their column&apos;s mean.</source>
        <translation>遺漏值以所在欄的平均數填補。</translation>
    </message>
    <message>
        <source>The transform ln(1 + x) was applied to {names}.</source>
        <translation>對 {names} 做了 ln(1 + x) 轉換。</translation>
    </message>
    <message>
        <source>The scaling was: {name}.</source>
        <translation>縮放方式為：{name}。</translation>
    </message>
    <message>
        <source>The method was {method}, whose criterion J is the {objective}.</source>
        <translation>分群方法為 {method}，其準則 J 為{objective}。</translation>
    </message>
    <message>
        <source>The distance measure was {name}.</source>
        <translation>距離度量為{name}。</translation>
    </message>
    <message>
        <source>A mismatch of categories had the weight γ = {γ}.</source>
        <translation>類別不一致的權重為 γ = {γ}。</translation>
    </message>
    <message>
        <source>{setting}: {value}.</source>
        <translation>{setting}：{value}。</translation>
    </message>
    <message>
        <source>The number of clusters was set to k = {k}.</source>
        <translation>群集數設為 k = {k}。</translation>
    </message>
    <message>
        <source>The threshold θ = {θ} gave k = {k}.</source>
        <translation>由門檻值 θ = {θ} 得到 k = {k}。</translation>
    </message>
    <message>
        <source>The solution with the lowest J that a search found was kept (seed {seed}).</source>
        <translation>保留搜尋所得 J 最小的解（亂數種子 {seed}）。</translation>
    </message>
    <message>
        <source>{start} (seed {seed})</source>
        <translation>{start}（亂數種子 {seed}）</translation>
    </message>
    <message>
        <source>One run was made, with this start: {start}.</source>
        <translation>共執行一次，初始化方式為：{start}。</translation>
    </message>
    <message>
        <source>Iterations: {count}.</source>
        <translation>迭代 {count} 次。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Outliers excluded: {count}.</source>
        <translation>已排除 {count} 個離群值。</translation>
    </message>
    <message>
        <source>No row that is clustered lies far out in any column.</source>
        <translation>參與分群的列在各欄中都沒有極端值。</translation>
    </message>
    <message>
        <source>Finding outliers</source>
        <translation>正在尋找離群值</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{count} values: {names}</source>
        <translation>{count} 種值：{names}</translation>
    </message>
    <message>
        <source>{values} → gap</source>
        <translation>{values} → 遺漏</translation>
    </message>
    <message>
        <source>far</source>
        <translation>過遠</translation>
    </message>
    <message>
        <source>new rows</source>
        <translation>新資料列數</translation>
    </message>
    <message>
        <source>new (%)</source>
        <translation>新資料（%）</translation>
    </message>
    <message>
        <source>original rows</source>
        <translation>原資料列數</translation>
    </message>
    <message>
        <source>original (%)</source>
        <translation>原資料（%）</translation>
    </message>
    <message>
        <source>Shares of the clusters</source>
        <translation>各群集佔比</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>綜合</translation>
    </message>
    <message>
        <source>best k</source>
        <translation>最佳 k</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二</translation>
    </message>
    <message>
        <source>third</source>
        <translation>第三</translation>
    </message>
    <message>
        <source>Each criterion&apos;s picks</source>
        <translation>各指標的選擇</translation>
    </message>
    <message>
        <source>The table “{title}” does not apply to this result. Choose one of: {names}.</source>
        <translation>「{title}」表不適用於此結果。請從以下選擇：{names}。</translation>
    </message>
    <message>
        <source>Centres as z-scores</source>
        <translation>群集中心的 z 分數</translation>
    </message>
    <message>
        <source>Mean, SD and median</source>
        <translation>平均數、標準差與中位數</translation>
    </message>
    <message>
        <source>Categories by cluster</source>
        <translation>各群集的類別分布</translation>
    </message>
    <message>
        <source>Sums of squares and R²</source>
        <translation>平方和與 R²</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>變異數分析</translation>
    </message>
    <message>
        <source>Distances between centres</source>
        <translation>群集中心之間的距離</translation>
    </message>
    <message>
        <source>Silhouette by cluster</source>
        <translation>各群集的輪廓係數</translation>
    </message>
    <message>
        <source>Means of other columns</source>
        <translation>其他欄的平均數</translation>
    </message>
    <message>
        <source>Counts of other columns</source>
        <translation>其他欄的次數</translation>
    </message>
    <message>
        <source>How many standard deviations each centre lies from the mean of the clustered values.</source>
        <translation>各中心與參與分群的數值的平均數相差多少個標準差。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>In the data&apos;s units. SD divides by n − 1.</source>
        <translation>使用資料的原始單位。標準差的分母為 n − 1。</translation>
    </message>
    <message>
        <source>within cluster {name}</source>
        <translation>群集內：{name}</translation>
    </message>
    <message>
        <source>within all clusters</source>
        <translation>群集內合計</translation>
    </message>
    <message>
        <source>between clusters</source>
        <translation>群集間</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>sum of squares</source>
        <translation>平方和</translation>
    </message>
    <message>
        <source>share of total</source>
        <translation>占總平方和的比例</translation>
    </message>
    <message>
        <source>R² is the share of the total that lies between clusters.</source>
        <translation>R² 是群集間平方和占總平方和的比例。</translation>
    </message>
    <message>
        <source>Squares are about the clusters&apos; means, in the space that was clustered.</source>
        <translation>平方和以各群集的平均數為基準，在分群所用的空間中計算。</translation>
    </message>
    <message>
        <source>Categories are left out.</source>
        <translation>不含類別欄。</translation>
    </message>
    <message>
        <source>MS between</source>
        <translation>群集間均方</translation>
    </message>
    <message>
        <source>MS within</source>
        <translation>群集內均方</translation>
    </message>
    <message>
        <source>F only describes which columns part the clusters most. The clusters were made to differ on these columns, so p is no test of whether they do. MS is the mean square.</source>
        <translation>F 僅用於描述哪些欄最能區分各群集。各群集本就是依這些欄劃分的，因此 p 不能用來檢定它們是否有差異。均方為平方和除以自由度。</translation>
    </message>
    <message>
        <source>By the method&apos;s own distance, in the space that was clustered.</source>
        <translation>依該方法本身的距離，在分群所用的空間中計算。</translation>
    </message>
    <message>
        <source>mean silhouette</source>
        <translation>平均輪廓係數</translation>
    </message>
    <message>
        <source>below 0 (%)</source>
        <translation>小於 0（%）</translation>
    </message>
    <message>
        <source>Near 1 a row lies well inside its cluster; below 0 it is nearer to another.</source>
        <translation>接近 1 表示該列穩居本群集；小於 0 表示它更靠近另一個群集。</translation>
    </message>
    <message>
        <source>Means of the columns that were not clustered, without their gaps. F tests whether they differ between the clusters.</source>
        <translation>未參與分群的欄的平均數，不含遺漏值。F 檢定它們在各群集之間是否有差異。</translation>
    </message>
    <message>
        <source>χ² only describes: the clusters were made to differ on these columns.</source>
        <translation>χ² 僅用於描述：各群集本就是依這些欄劃分的。</translation>
    </message>
    <message>
        <source>Counts in the columns that were not clustered, without their gaps. χ² tests whether they differ between the clusters.</source>
        <translation>未參與分群的欄的次數，不含遺漏值。χ² 檢定它們在各群集之間是否有差異。</translation>
    </message>
    <message>
        <source>category</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Percentages are of each cluster, and V is Cramér&apos;s.</source>
        <translation>百分比依各群集計算，V 為 Cramér&apos;s V。</translation>
    </message>
    <message>
        <source>p is rough for {names}: over a fifth of the expected counts are below 5.</source>
        <translation>{names} 的 p 值只是粗略估計：超過五分之一的期望次數小於 5。</translation>
    </message>
    <message>
        <source>cluster {number}</source>
        <translation>群集 {number}</translation>
    </message>
    <message>
        <source>Show the rest of the advice</source>
        <translation>顯示其餘建議</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>還有 {count} 則</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Views of the rows</source>
        <translation>各列的檢視</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>遺漏值</translation>
    </message>
    <message>
        <source>Treat as missing</source>
        <translation>視為遺漏值</translation>
    </message>
    <message>
        <source>Read as 0</source>
        <translation>讀作 0</translation>
    </message>
    <message>
        <source>Read blank cells as 0</source>
        <translation>將空白儲存格讀作 0</translation>
    </message>
    <message>
        <source>Separate values with commas. The cells themselves stay as they are.</source>
        <translation>多個值以逗號分隔。儲存格本身保持不變。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>such as {example}</source>
        <translation>例如 {example}</translation>
    </message>
    <message>
        <source>Order of categories</source>
        <translation>類別的順序</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Use as numbers</source>
        <translation>當作數值</translation>
    </message>
    <message>
        <source>Use as categories</source>
        <translation>當作類別</translation>
    </message>
    <message>
        <source>Put the lowest first. They count as 1, 2, 3 and so on.</source>
        <translation>最低的排在最前，依序記為 1、2、3……</translation>
    </message>
    <message>
        <source>Not clustered</source>
        <translation>未參與分群</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>檔案第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Has a gap</source>
        <translation>含遺漏值</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢復為資料列</translation>
    </message>
    <message>
        <source>Make the selected skipped lines rows of the table</source>
        <translation>將選取的被略過的行恢復為資料列</translation>
    </message>
    <message>
        <source>Clustered: {count}</source>
        <translation>參與分群：{count}</translation>
    </message>
    <message>
        <source>With gaps, left out: {count}</source>
        <translation>因遺漏值未使用：{count}</translation>
    </message>
    <message>
        <source>Excluded: {count}</source>
        <translation>已排除：{count}</translation>
    </message>
    <message>
        <source>Lines skipped: {count}</source>
        <translation>略過的行：{count}</translation>
    </message>
    <message>
        <source>Box plots: {column}</source>
        <translation>盒鬚圖：{column}</translation>
    </message>
    <message>
        <source>Click to highlight this cluster.</source>
        <translation>按一下以醒目提示此群集。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>輸入名稱</translation>
    </message>
    <message>
        <source>The cluster&apos;s name. Click to edit it.</source>
        <translation>群集的名稱。按一下即可編輯。</translation>
    </message>
    <message>
        <source>Name this cluster “{name}”.</source>
        <translation>將此群集命名為「{name}」。</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>{count} rows</source>
        <translation>{count} 列</translation>
    </message>
    <message>
        <source>Typical rows: {rows}</source>
        <translation>代表列：{rows}</translation>
    </message>
    <message>
        <source>Stability, from 0 to 1: how well this cluster is found again in resampled data.</source>
        <translation>穩定度（0 到 1）：在重抽樣的資料中能在多大程度上再次找到此群集。</translation>
    </message>
    <message>
        <source>{column} is {category} in {share} of its rows, and in {overall} of all.</source>
        <translation>{column} 為 {category} 的列在本群集占 {share}，在全體中占 {overall}。</translation>
    </message>
    <message>
        <source>{column}: geometric mean {mean}, against {overall} in all rows (z = {z}).</source>
        <translation>{column}：幾何平均數 {mean}，全部列為 {overall}（z = {z}）。</translation>
    </message>
    <message>
        <source>{column}: mean {mean}, against {overall} in all rows (z = {z}).</source>
        <translation>{column}：平均數 {mean}，全體為 {overall}（z = {z}）。</translation>
    </message>
    <message>
        <source>Leave the rows out</source>
        <translation>不使用這些列</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>用平均數填補</translation>
    </message>
    <message>
        <source>Fill with the median</source>
        <translation>用中位數填補</translation>
    </message>
    <message>
        <source>What happens to rows with a gap in a numeric feature</source>
        <translation>如何處理數值特徵含遺漏值的列</translation>
    </message>
    <message>
        <source>Names shown: {shown} of {count}</source>
        <translation>已顯示名稱：{shown} / {count}</translation>
    </message>
    <message>
        <source>Excluded row</source>
        <translation>已排除的列</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型列</translation>
    </message>
    <message>
        <source>Each cluster&apos;s centre and most typical rows, as pictures</source>
        <translation>各群集的中心和最典型列的影像</translation>
    </message>
    <message>
        <source>Every pair of columns</source>
        <translation>各欄兩兩對比</translation>
    </message>
    <message>
        <source>The first {shown} of {count} columns</source>
        <translation>{count} 欄中的前 {shown} 欄</translation>
    </message>
    <message>
        <source>{title} (a sample of {rows} rows)</source>
        <translation>{title}（抽樣 {rows} 列）</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原圖</translation>
    </message>
    <message>
        <source>k = {k}, MSE = {mse}</source>
        <translation>k = {k}，MSE = {mse}</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>調色盤</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>This data is not a picture.</source>
        <translation>此資料不是圖片。</translation>
    </message>
    <message>
        <source>A distance matrix has a column for each row, but this table has {rows} rows and {columns} features. To leave a row out, exclude it.</source>
        <translation>距離矩陣的列數與欄數應相等，但此表有 {rows} 列、{columns} 個特徵。若要去掉某列，請排除該列。</translation>
    </message>
    <message>
        <source>Distances are used as they are. Switch scaling and logs off.</source>
        <translation>距離按原值使用。請關閉縮放和對數轉換。</translation>
    </message>
    <message>
        <source>The distance from row {first} to row {second} must be 0 or more.</source>
        <translation>第 {first} 列到第 {second} 列的距離必須大於或等於 0。</translation>
    </message>
    <message>
        <source>Row {first} must be at distance 0 from itself.</source>
        <translation>第 {first} 列到自身的距離必須為 0。</translation>
    </message>
    <message>
        <source>The distance from row {first} to row {second} differs from the distance back.</source>
        <translation>第 {first} 列到第 {second} 列的距離與反向的距離不同。</translation>
    </message>
    <message>
        <source>Rows {first} and {second} are at distance 0, but differ in their other distances. Give them a small distance instead.</source>
        <translation>第 {first} 列與第 {second} 列的距離為 0，但它們到其他列的距離不同。請改為一個很小的距離。</translation>
    </message>
    <message>
        <source>A picture&apos;s values must be from 0 to 1, from 0 to 255 or from 0 to 65,535.</source>
        <translation>圖片的數值必須在 0 到 1、0 到 255 或 0 到 65,535 之間。</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>CIELAB</source>
        <translation>CIELAB</translation>
    </message>
    <message>
        <source>The picture is wholly transparent, so it has no colours to cluster.</source>
        <translation>圖片完全透明，沒有可分群的顏色。</translation>
    </message>
    <message>
        <source>A colour space and a weight of position apply only to pictures.</source>
        <translation>色彩空間和位置權重只適用於圖片。</translation>
    </message>
    <message>
        <source>The weight of position must be from 0 to {most}.</source>
        <translation>位置權重必須在 0 到 {most} 之間。</translation>
    </message>
    <message>
        <source>A picture&apos;s rows and columns cannot be changed. Choose its colour space or the weight of position instead.</source>
        <translation>圖片的列和欄不能變更。請改為選擇色彩空間或位置權重。</translation>
    </message>
    <message>
        <source>By largest membership:</source>
        <translation>按最大隸屬度：</translation>
    </message>
    <message>
        <source>To the centres used:</source>
        <translation>到本輪所用的中心：</translation>
    </message>
    <message>
        <source>After the update:</source>
        <translation>更新之後：</translation>
    </message>
    <message>
        <source>You would get this by giving a tie to the last of the centres. Here the first wins.</source>
        <translation>距離相等時若取編號最大的中心，就會得到這個結果。這裡取編號最小者。</translation>
    </message>
    <message>
        <source>You would get this with the {yours} distance. This run uses the {ours} distance.</source>
        <translation>距離選「{yours}」時會得到這個結果。本次執行使用「{ours}」。</translation>
    </message>
    <message>
        <source>You would get this with the mean update “{yours}”. This run uses “{ours}”.</source>
        <translation>平均值更新方式為「{yours}」時會得到這個結果。本次執行使用「{ours}」。</translation>
    </message>
    <message>
        <source>Distances between {count} rows: {rows}</source>
        <translation>{count} 列之間的距離：{rows}</translation>
    </message>
    <message>
        <source>Points ({count}): {points}</source>
        <translation>點（共 {count} 個）：{points}</translation>
    </message>
    <message>
        <source>With the centres that you typed. The run&apos;s own start is unchanged.</source>
        <translation>按您輸入的中心計算。本次執行的初始中心不變。</translation>
    </message>
    <message>
        <source>The first centre is drawn evenly. This is greedy k-means++: for each further centre it draws a few rows with the probabilities P, and keeps the one that leaves the least sum.</source>
        <translation>第一個中心等機率抽取。這是貪婪 k-means++：之後每個中心都按機率 P 抽取幾列，保留使總和最小的一列。</translation>
    </message>
    <message>
        <source>This run did not start by k-means++. Type a first centre&apos;s row above.</source>
        <translation>本次執行未用 k-means++ 初始化。請在上方輸入第一個中心所在的列。</translation>
    </message>
    <message>
        <source>D is a row&apos;s distance to the nearest centre so far, and P = {D} ÷ Σ{D}.</source>
        <translation>D 是一列到已選中心的最近距離，P = {D} ÷ Σ{D}。</translation>
    </message>
    <message>
        <source>Drawn, with the sum each leaves: {rows}</source>
        <translation>抽到的列及選用後的總和：{rows}</translation>
    </message>
    <message>
        <source>Only the first {count} draws are written out.</source>
        <translation>只寫出前 {count} 次抽取。</translation>
    </message>
    <message>
        <source>{D} for c{j}</source>
        <translation>選 c{j} 的 {D}</translation>
    </message>
    <message>
        <source>{firsts} and {last}</source>
        <translation>{firsts}、{last}</translation>
    </message>
    <message>
        <source>hex code</source>
        <translation>十六進位色碼</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素數</translation>
    </message>
    <message>
        <source>share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>Error and compression</source>
        <translation>誤差與壓縮</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方誤差</translation>
    </message>
    <message>
        <source>per channel; {error} before the centres are rounded</source>
        <translation>每通道；中心取整前為 {error}</translation>
    </message>
    <message>
        <source>PSNR (dB)</source>
        <translation>峰值訊噪比（dB）</translation>
    </message>
    <message>
        <source>infinite, since nothing is lost</source>
        <translation>沒有損失，因此為無限大</translation>
    </message>
    <message>
        <source>Bits before</source>
        <translation>壓縮前位元數</translation>
    </message>
    <message>
        <source>{pixels} pixels × {bits} bits</source>
        <translation>{pixels} 像素 × {bits} 位元</translation>
    </message>
    <message>
        <source>Bits after</source>
        <translation>壓縮後位元數</translation>
    </message>
    <message>
        <source>{pixels} pixels × {bits} bits + {k} colours × {colour_bits} bits</source>
        <translation>{pixels} 像素 × {bits} 位元 + {k} 色 × {colour_bits} 位元</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>壓縮比</translation>
    </message>
    <message>
        <source>Click a plot to open it in Steps. Drag to select rows.</source>
        <translation>按一下小圖可在「步驟」中開啟；拖曳可選取列。</translation>
    </message>
    <message>
        <source>A pair plot needs rows with two or more features.</source>
        <translation>散布圖矩陣需要至少有兩個特徵的資料。</translation>
    </message>
    <message>
        <source>The divider between the original and the reduced picture</source>
        <translation>原圖與減色圖片之間的分隔線</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Show J by iteration and against k</source>
        <translation>顯示 J 隨迭代和隨 k 變化的曲線</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>減色後</translation>
    </message>
    <message>
        <source>Cluster {name}: {code}, {share} of the pixels. Click to show it alone.</source>
        <translation>群集 {name}：{code}，占像素的 {share}。按一下可單獨顯示。</translation>
    </message>
    <message>
        <source>Start from rows</source>
        <translation>以列為初始中心</translation>
    </message>
    <message>
        <source>Start centre {j} at row {row}</source>
        <translation>以列 {row} 為初始中心 {j}</translation>
    </message>
    <message>
        <source>Start from the selected rows (k = {k})</source>
        <translation>以所選的列為初始中心（k = {k}）</translation>
    </message>
    <message>
        <source>Select a row for each centre first.</source>
        <translation>請先為每個中心選取一列。</translation>
    </message>
    <message>
        <source>In a distance matrix each row has a 0, and no value is below it.</source>
        <translation>距離矩陣的每一列都應有一個 0，且不能有負值。</translation>
    </message>
</context>
</TS>
